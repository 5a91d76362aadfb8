(define (problem couriers-1)
  (:domain couriers)
  (:objects t1 t2 t3 t4 - town van1 - van p1 p2 p3 - parcel n0 n1 n2 - amount)
  (:init
    (= (total-cost) 0) (next n0 n1) (next n1 n2) (road t1 t2) (= (length t1 t2) 4) (road t2 t1)
    (= (length t2 t1) 4) (road t1 t3) (= (length t1 t3) 3) (road t3 t1) (= (length t3 t1) 3) (road t2 t3)
    (= (length t2 t3) 6) (road t3 t2) (= (length t3 t2) 6) (road t3 t4) (= (length t3 t4) 3) (road t4 t3)
    (= (length t4 t3) 3) (road t4 t1) (= (length t4 t1) 9) (road t1 t4) (= (length t1 t4) 9) (parked van1 t4)
    (room van1 n2) (lies p1 t4) (lies p2 t4) (lies p3 t1))
  (:goal (and
    (lies p1 t3) (lies p2 t1) (lies p3 t2)))
  (:metric minimize (total-cost)))
