(define (problem couriers-3)
  (:domain couriers)
  (:objects t1 t2 t3 t4 t5 - town van1 van2 - van p1 p2 p3 p4 - parcel n0 n1 n2 - amount)
  (:init
    (= (total-cost) 0) (next n0 n1) (next n1 n2) (road t1 t2) (= (length t1 t2) 5) (road t2 t1)
    (= (length t2 t1) 5) (road t1 t3) (= (length t1 t3) 4) (road t3 t1) (= (length t3 t1) 4) (road t2 t3)
    (= (length t2 t3) 7) (road t3 t2) (= (length t3 t2) 7) (road t3 t4) (= (length t3 t4) 9) (road t4 t3)
    (= (length t4 t3) 9) (road t4 t5) (= (length t4 t5) 3) (road t5 t4) (= (length t5 t4) 3) (road t5 t1)
    (= (length t5 t1) 2) (road t1 t5) (= (length t1 t5) 2) (parked van1 t4) (room van1 n2) (parked van2 t3)
    (room van2 n2) (lies p1 t5) (lies p2 t2) (lies p3 t5) (lies p4 t4))
  (:goal (and
    (lies p1 t2) (lies p2 t4) (lies p3 t4) (lies p4 t2)))
  (:metric minimize (total-cost)))
