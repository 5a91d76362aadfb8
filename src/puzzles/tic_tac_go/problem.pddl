(define (problem board)
  (:domain tic-tac-go)
  (:objects u d l r - key {cells} - cell)
  (:init
    (= (total-cost) 0)
    {facts})
  (:goal (won))
  (:metric minimize (total-cost)))
