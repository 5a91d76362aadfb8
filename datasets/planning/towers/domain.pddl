; The Towers of Hanoi, with any number of pegs and from any position. A peg counts as a disc that is larger than all others.
(define (domain towers)
  (:requirements :strips)
  (:predicates (fits ?disc ?below) (on ?disc ?below) (bare ?top))

  (:action move
    :parameters (?disc ?from ?to)
    :precondition (and (on ?disc ?from) (bare ?disc) (bare ?to) (fits ?disc ?to))
    :effect (and (not (on ?disc ?from)) (bare ?from) (on ?disc ?to) (not (bare ?to)))))
