(define (problem vaults-1)
  (:domain vaults)
  (:objects r11 r12 r13 r21 r22 r23 r31 r32 r33 - room
    k1 k2 - key g1 g2 g3 - gem)
  (:init
    (in r11) (empty-handed) (door r11 r12) (door r12 r11) (door r12 r13) (door r13 r12) (door r12 r22)
    (door r22 r12) (door r22 r21) (door r21 r22) (door r22 r23) (door r23 r22) (door r22 r32) (door r32 r22)
    (door r23 r33) (door r33 r23) (door r31 r21) (door r21 r31) (door r32 r31) (door r31 r32) (door r32 r33)
    (door r33 r32) (open r11) (open r12) (open r13) (open r21) (open r23) (open r31) (open r32) (opens k1 r22)
    (lies k1 r13) (opens k2 r33) (lies k2 r11) (hidden g1 r22) (hidden g2 r33) (hidden g3 r23))
  (:goal (and
    (stolen g1) (stolen g2) (stolen g3) (in r11))))
