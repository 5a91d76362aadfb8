(define (problem couriers-4)
  (:domain couriers)
  (:objects t1 t2 t3 t4 t5 t6 - town van1 - van p1 p2 p3 p4 p5 p6 - parcel n0 n1 n2 - amount)
  (:init
    (= (total-cost) 0) (next n0 n1) (next n1 n2) (road t1 t2) (= (length t1 t2) 5) (road t2 t1)
    (= (length t2 t1) 5) (road t1 t4) (= (length t1 t4) 6) (road t4 t1) (= (length t4 t1) 6) (road t2 t3)
    (= (length t2 t3) 3) (road t3 t2) (= (length t3 t2) 3) (road t3 t4) (= (length t3 t4) 8) (road t4 t3)
    (= (length t4 t3) 8) (road t4 t5) (= (length t4 t5) 9) (road t5 t4) (= (length t5 t4) 9) (road t5 t6)
    (= (length t5 t6) 4) (road t6 t5) (= (length t6 t5) 4) (road t6 t1) (= (length t6 t1) 3) (road t1 t6)
    (= (length t1 t6) 3) (parked van1 t1) (room van1 n2) (lies p1 t1) (lies p2 t5) (lies p3 t1) (lies p4 t5)
    (lies p5 t3) (lies p6 t2))
  (:goal (and
    (lies p1 t4) (lies p2 t3) (lies p3 t2) (lies p4 t6) (lies p5 t6) (lies p6 t1)))
  (:metric minimize (total-cost)))
