(define (problem couriers-2)
  (:domain couriers)
  (:objects t1 t2 t3 t4 t5 - town van1 - van p1 p2 p3 p4 p5 - parcel n0 n1 n2 - amount)
  (:init
    (= (total-cost) 0) (next n0 n1) (next n1 n2) (road t1 t2) (= (length t1 t2) 2) (road t2 t1)
    (= (length t2 t1) 2) (road t1 t3) (= (length t1 t3) 3) (road t3 t1) (= (length t3 t1) 3) (road t2 t3)
    (= (length t2 t3) 3) (road t3 t2) (= (length t3 t2) 3) (road t3 t4) (= (length t3 t4) 7) (road t4 t3)
    (= (length t4 t3) 7) (road t4 t5) (= (length t4 t5) 4) (road t5 t4) (= (length t5 t4) 4) (road t5 t1)
    (= (length t5 t1) 6) (road t1 t5) (= (length t1 t5) 6) (parked van1 t3) (room van1 n2) (lies p1 t5)
    (lies p2 t5) (lies p3 t5) (lies p4 t4) (lies p5 t5))
  (:goal (and
    (lies p1 t2) (lies p2 t1) (lies p3 t2) (lies p4 t5) (lies p5 t3)))
  (:metric minimize (total-cost)))
