; A thief collects gems in a maze. Some rooms are locked, and the thief can hold only one key.
(define (domain vaults)
  (:requirements :strips :typing)
  (:types room key gem)
  (:predicates
    (door ?from ?to - room)
    (in ?r - room)
    (open ?r - room)
    (opens ?k - key ?r - room)
    (lies ?k - key ?r - room)
    (holds ?k - key)
    (empty-handed)
    (hidden ?g - gem ?r - room)
    (stolen ?g - gem))

  (:action walk
    :parameters (?from ?to - room)
    :precondition (and (in ?from) (door ?from ?to) (open ?to))
    :effect (and (not (in ?from)) (in ?to)))

  (:action take
    :parameters (?k - key ?r - room)
    :precondition (and (in ?r) (lies ?k ?r) (empty-handed))
    :effect (and (not (lies ?k ?r)) (not (empty-handed)) (holds ?k)))

  (:action drop
    :parameters (?k - key ?r - room)
    :precondition (and (in ?r) (holds ?k))
    :effect (and (not (holds ?k)) (lies ?k ?r) (empty-handed)))

  (:action unlock
    :parameters (?k - key ?from ?to - room)
    :precondition (and (in ?from) (door ?from ?to) (holds ?k) (opens ?k ?to))
    :effect (open ?to))

  (:action steal
    :parameters (?g - gem ?r - room)
    :precondition (and (in ?r) (hidden ?g ?r))
    :effect (stolen ?g)))
