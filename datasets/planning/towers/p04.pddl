(define (problem towers-4)
  (:domain towers)
  (:objects d1 d2 d3 d4 d5 d6 d7 peg1 peg2 peg3 peg4)
  (:init
    (fits d1 d2) (fits d1 d3) (fits d1 d4) (fits d1 d5) (fits d1 d6) (fits d1 d7) (fits d1 peg1) (fits d1 peg2)
    (fits d1 peg3) (fits d1 peg4) (fits d2 d3) (fits d2 d4) (fits d2 d5) (fits d2 d6) (fits d2 d7) (fits d2 peg1)
    (fits d2 peg2) (fits d2 peg3) (fits d2 peg4) (fits d3 d4) (fits d3 d5) (fits d3 d6) (fits d3 d7) (fits d3 peg1)
    (fits d3 peg2) (fits d3 peg3) (fits d3 peg4) (fits d4 d5) (fits d4 d6) (fits d4 d7) (fits d4 peg1)
    (fits d4 peg2) (fits d4 peg3) (fits d4 peg4) (fits d5 d6) (fits d5 d7) (fits d5 peg1) (fits d5 peg2)
    (fits d5 peg3) (fits d5 peg4) (fits d6 d7) (fits d6 peg1) (fits d6 peg2) (fits d6 peg3) (fits d6 peg4)
    (fits d7 peg1) (fits d7 peg2) (fits d7 peg3) (fits d7 peg4) (on d7 peg1) (on d6 peg2) (on d5 peg3) (on d4 d7)
    (on d3 peg4) (on d2 d3) (on d1 d6) (bare d4) (bare d1) (bare d5) (bare d2))
  (:goal (and
    (on d1 d2) (on d2 d3) (on d3 d4) (on d4 d5) (on d5 d6) (on d6 d7) (on d7 peg4))))
