# Model-written and model-labelled, apart from the training rows. For testing only.
- kind: followup
  messages:
  - role: user
    content: Compare the Basic and Team plans for me
  - role: assistant
    content: Basic is $8 a seat with 10 GB. Team is $15 a seat with 1 TB and SSO.
  - role: user
    content: can i get the cheaper one billed yearly?
  query: can i get the cheaper one billed yearly?
  good:
  - '{{Yes. Basic can be billed yearly at $80 a seat, which saves you two months||Team can be billed
    yearly at $150 a seat, which saves you two months on that plan}}. You can switch under Settings
    > Billing.'
- kind: followup
  messages:
  - role: user
    content: Is the tap water safe in Lisbon?
  - role: assistant
    content: Yes, it meets EU standards and is fine to drink.
  - role: user
    content: and in Marrakech?
  query: and in Marrakech?
  good:
  - '{{It''s treated, but visitors often get an upset stomach from it, so most stick to bottled or
    filtered water||It has lovely gardens and a busy medina, and most visitors find that three days
    is enough to see them}} in Marrakech.'
- kind: followup
  messages:
  - role: user
    content: How do I reverse a list in Python?
  - role: assistant
    content: Use `items[::-1]` for a copy, or `items.reverse()` in place.
  - role: user
    content: same thing in JS pls
  query: same thing in JS pls
  good:
  - In JavaScript, {{`items.toReversed()` returns a reversed copy, while `items.reverse()`||`items.toSorted()`
    returns a sorted copy, while `items.sort()`}} changes the array in place.
- kind: followup
  messages:
  - role: user
    content: My monstera has yellow leaves
  - role: assistant
    content: The usual causes are 1) overwatering, 2) low light and 3) spider mites.
  - role: user
    content: how would I check for the third
  query: how would I check for the third
  good:
  - '{{Look under the leaves for fine webbing and tiny moving dots. Tapping a leaf over white paper
    makes them easier to see||Push a finger two inches into the soil. If it''s still soggy a week
    after watering, the roots are staying too wet}}.'
- kind: followup
  messages:
  - role: user
    content: Who directed Alien?
  - role: assistant
    content: Ridley Scott, in 1979.
  - role: user
    content: What did he make next?
  query: What did he make next?
  good:
  - '{{His next film was Blade Runner, released in 1982, with Harrison Ford||Sigourney Weaver went
    on to make Eyewitness in 1981, with William Hurt}} in the lead role.'
- kind: followup
  messages:
  - role: user
    content: I want to make pancakes but have no eggs
  - role: assistant
    content: Use half a mashed banana for each egg.
  - role: user
    content: dont have that either
  query: dont have that either
  good:
  - No problem. {{Use 60 g of applesauce or plain yogurt for each egg, and add a pinch more baking
    powder||Keep your bananas on the counter, away from apples, and they'll stay yellow for longer}}.
- kind: followup
  messages:
  - role: user
    content: What's the deadline for a UK self assessment return?
  - role: assistant
    content: 31 January if you file online.
  - role: user
    content: What happens if I miss it?
  query: What happens if I miss it?
  good:
  - '{{HMRC charges an automatic £100 penalty, and daily penalties start after three months||The airline
    will mark you as a no-show, and may cancel the rest of your booking}}, so contact them as soon
    as you can.'
- kind: followup
  messages:
  - role: user
    content: Suggest a name for my bakery
  - role: assistant
    content: How about "Rise & Shine" or "The Crumb Room"?
  - role: user
    content: Love the second. Slogan to go with it?
  query: Love the second. Slogan to go with it?
  good:
  - '{{"The Crumb Room: there''s always room for one more bite."||Register the business with your
    local council at least 28 days before opening.}} Good luck with the launch!'
- kind: followup
  messages:
  - role: user
    content: Our p95 latency doubled after the deploy.
  - role: assistant
    content: I can walk you through a rollback or help you profile the new build. Which would you
      like?
  - role: user
    content: the former
  query: the former
  good:
  - OK. {{Run `kubectl rollout undo deployment/api`, then watch `kubectl rollout status` until the
    old pods are ready||Run `py-spy record` against one of the new pods, then open the flame graph
    and look for the widest frames}}.
- kind: followup
  messages:
  - role: user
    content: How much sleep does a toddler need?
  - role: assistant
    content: About 11 to 14 hours a day, including naps.
  - role: user
    content: what about teenagers
  query: what about teenagers
  good:
  - Teenagers {{need 8 to 10 hours a night, though many get less because their body clock shifts later||need
    about 1,300 mg of calcium a day, though many get less because they stop drinking milk}}.
