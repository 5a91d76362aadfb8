(define (problem couriers-5)
  (:domain couriers)
  (:objects t1 t2 t3 t4 t5 - town van1 van2 - van p1 p2 p3 p4 p5 - parcel n0 n1 n2 - amount)
  (:init
    (= (total-cost) 0) (next n0 n1) (next n1 n2) (road t1 t2) (= (length t1 t2) 6) (road t2 t1)
    (= (length t2 t1) 6) (road t1 t3) (= (length t1 t3) 7) (road t3 t1) (= (length t3 t1) 7) (road t2 t3)
    (= (length t2 t3) 2) (road t3 t2) (= (length t3 t2) 2) (road t3 t4) (= (length t3 t4) 9) (road t4 t3)
    (= (length t4 t3) 9) (road t4 t5) (= (length t4 t5) 5) (road t5 t4) (= (length t5 t4) 5) (road t5 t1)
    (= (length t5 t1) 2) (road t1 t5) (= (length t1 t5) 2) (parked van1 t2) (room van1 n2) (parked van2 t1)
    (room van2 n2) (lies p1 t3) (lies p2 t2) (lies p3 t5) (lies p4 t5) (lies p5 t1))
  (:goal (and
    (lies p1 t4) (lies p2 t4) (lies p3 t1) (lies p4 t2) (lies p5 t2)))
  (:metric minimize (total-cost)))
