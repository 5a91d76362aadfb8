; Tic Tac Go. Every action but `win` is one key, which its first argument names, and costs 1.
; A plan may play on after a winning position, which the game does not allow. A cheapest plan never does.
(define (domain tic-tac-go)
  (:requirements :strips :typing :negative-preconditions :disjunctive-preconditions :action-costs)
  (:types cell key)
  (:predicates
    (player ?c - cell)
    (free ?c - cell)
    (x ?c - cell)
    (o ?c - cell) ; the player is an O too
    (won)
    (next ?k - key ?from ?to - cell)
    (line ?a ?b ?c - cell)
    ; The two cells ahead of ?c, and the two on either side, nearest first. A wall is the cell `wall`.
    (around ?k - key ?c ?ahead1 ?ahead2 ?left1 ?left2 ?right1 ?right2 - cell))
  (:functions (total-cost) - number)

  (:action walk
    :parameters (?k - key ?from ?to - cell)
    :precondition (and (player ?from) (next ?k ?from ?to) (free ?to))
    :effect (and (not (player ?from)) (not (o ?from)) (free ?from)
                 (player ?to) (o ?to) (not (free ?to))
                 (increase (total-cost) 1)))

  (:action push-o
    :parameters (?k - key ?from ?to ?beyond - cell)
    :precondition (and (player ?from) (next ?k ?from ?to) (o ?to) (next ?k ?to ?beyond) (free ?beyond))
    :effect (and (not (player ?from)) (not (o ?from)) (free ?from)
                 (player ?to)
                 (o ?beyond) (not (free ?beyond))
                 (increase (total-cost) 1)))

  ; A push that lines up three Xs loses, so it is no action. The player will stand behind the X,
  ; which leaves one line ahead and three across.
  (:action push-x
    :parameters (?k - key ?from ?to ?beyond ?ahead1 ?ahead2 ?left1 ?left2 ?right1 ?right2 - cell)
    :precondition (and (player ?from) (next ?k ?from ?to) (x ?to) (next ?k ?to ?beyond) (free ?beyond)
                       (around ?k ?beyond ?ahead1 ?ahead2 ?left1 ?left2 ?right1 ?right2)
                       (or (not (x ?ahead1)) (not (x ?ahead2)))
                       (or (and (not (x ?left1)) (not (x ?right1)))
                           (and (not (x ?left1)) (not (x ?right2)))
                           (and (not (x ?left2)) (not (x ?right1)))))
    :effect (and (not (player ?from)) (not (o ?from)) (free ?from)
                 (player ?to) (o ?to) (not (x ?to))
                 (x ?beyond) (not (free ?beyond))
                 (increase (total-cost) 1)))

  (:action win
    :parameters (?a ?b ?c - cell)
    :precondition (and (line ?a ?b ?c) (o ?a) (o ?b) (o ?c))
    :effect (won)))
