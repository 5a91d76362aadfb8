; Vans carry parcels along roads, two at a time at most. Driving costs the road's length, loading 1, and unloading nothing.
(define (domain couriers)
  (:requirements :strips :typing :action-costs)
  (:types town van parcel amount)
  (:predicates
    (road ?from ?to - town)
    (parked ?v - van ?t - town)
    (lies ?p - parcel ?t - town)
    (aboard ?p - parcel ?v - van)
    (room ?v - van ?n - amount)
    (next ?less ?more - amount))
  (:functions (length ?from ?to - town) (total-cost) - number)

  (:action drive
    :parameters (?v - van ?from ?to - town)
    :precondition (and (parked ?v ?from) (road ?from ?to))
    :effect (and (not (parked ?v ?from)) (parked ?v ?to) (increase (total-cost) (length ?from ?to))))

  (:action load
    :parameters (?p - parcel ?v - van ?t - town ?less ?more - amount)
    :precondition (and (parked ?v ?t) (lies ?p ?t) (room ?v ?more) (next ?less ?more))
    :effect (and (not (lies ?p ?t)) (aboard ?p ?v) (not (room ?v ?more)) (room ?v ?less) (increase (total-cost) 1)))

  (:action unload
    :parameters (?p - parcel ?v - van ?t - town ?less ?more - amount)
    :precondition (and (parked ?v ?t) (aboard ?p ?v) (room ?v ?less) (next ?less ?more))
    :effect (and (not (aboard ?p ?v)) (lies ?p ?t) (not (room ?v ?less)) (room ?v ?more))))
