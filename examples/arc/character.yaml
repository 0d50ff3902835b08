game: arc
name: Vesna
background: She left the high wire the night that somebody cut it, and means to learn who.
characteristics:
  - { name: Coordination, rank: "++" } # signs, or a number
  - { name: Fencing, rank: 2 }
  - { name: Reckless, rank: -1 }
  - { name: Raised in a circus } # no rank: +1 where it helps, −1 where it hinders
