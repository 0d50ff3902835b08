game: moka-live
name: Lois
experience: 3 # the whole total
arts: [Magic, Magic Span] # "Use (lockpicks)", "Health (arms)"; repeat one to take it again
background: { origin: A lighthouse, occupation: Wind caller, aim: To see the mountains }
items: # left out, a plain weapon, protection and tool
  - { name: Staff, kind: weapon }
  - { name: Oilskin, kind: protection, covers: [trunk, arms] }
