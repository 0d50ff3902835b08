game: cappuccino
name: Wren
background: A sky pilot who is scared of geese.
phrases: # exactly five, with one signature at most
  - { name: "Hold tight, I can fly anything!", picture: rocket, rank: signature }
  - { name: "One swish of my sword!", picture: sword, rank: master, needs: [Sword] }
  - { name: "I can see it from here!", picture: eye, rank: skilled, needs: [Telescope] }
  - { name: "Trust me, I have a plan!", picture: idea, rank: beginner }
  - { name: "Last one there is a goose!", picture: feet }
objects: # optional; by default, whatever the phrases need
  - { name: Sword }
  - { name: Telescope, picture: eye, on: false }
