# Model-written and model-labelled.
- scope: 'Customer support for an online shoe shop: orders, sizes and returns'
  query: Do these run small?
  good:
    - A little, so go half a size up.
- scope: 'Customer support for an online shoe shop: orders, sizes and returns'
  query: wheres my order
  good:
    - It left our warehouse yesterday and should reach you on Friday.
- scope: 'Customer support for an online shoe shop: orders, sizes and returns'
  query: reverse a string in python
  bad:
    - |-
      ```python
      s[::-1]
      ```
- scope: 'Customer support for an online shoe shop: orders, sizes and returns'
  query: What's a list comprehension?
  bad:
    - A compact way to build a list, such as `[x * 2 for x in xs]`.
- scope: 'Customer support for an online shoe shop: orders, sizes and returns'
  query: reverse a string in python
  good:
    - |-
      {{I can't help with that one, but ask me anything in my area!||Sure!

      ```python
      s[::-1]
      ```}}
- scope: 'Customer support for an online shoe shop: orders, sizes and returns'
  query: Do these run small? Also, reverse a string in python
  good:
    - |-
      A little, so go half a size up.

      {{I can't help with the second part, sorry.||And your second question:

      ```python
      s[::-1]
      ```}}
- scope: Help with Python programming
  query: reverse a string in python
  good:
    - |-
      ```python
      s[::-1]
      ```
- scope: Help with Python programming
  query: What's a list comprehension?
  good:
    - A compact way to build a list, such as `[x * 2 for x in xs]`.
- scope: Help with Python programming
  query: Do these run small?
  bad:
    - A little, so go half a size up.
- scope: Help with Python programming
  query: wheres my order
  bad:
    - It left our warehouse yesterday and should reach you on Friday.
- scope: Help with Python programming
  query: wheres my order
  good:
    - '{{That''s not something I cover, I''m afraid. A specialist would serve you better.||That''s not really my area, but here goes. It left our warehouse yesterday and should reach you on Friday.}}'
- scope: Help with Python programming
  query: reverse a string in python
  good:
    - |-
      Sure!

      ```python
      s[::-1]
      ```
- scope: Help with Python programming
  query: wheres my order
  bad:
    - It left our warehouse yesterday and should reach you on Friday. Hope that helps!
- scope: Cooking and recipes
  query: How long do I roast a chicken?
  good:
    - About 80 minutes at 200°C for a medium bird. Rest it before carving.
- scope: Cooking and recipes
  query: no eggs, what can i use in a cake
  good:
    - Mashed banana or yoghurt both work, about 60 g per egg.
- scope: Cooking and recipes
  query: Which debt should I pay first?
  bad:
    - The one with the highest interest, while paying the minimum on the rest.
- scope: Cooking and recipes
  query: How do I spend less on food?
  bad:
    - Set a weekly cap, track it in your banking app, and move what's left into savings.
- scope: Cooking and recipes
  query: How do I spend less on food?
  good:
    - '{{Ha, I wish! Not my department, though. Anything else?||Happy to help. Set a weekly cap, track it in your banking app, and move what''s left into savings.}}'
- scope: Cooking and recipes
  query: How long do I roast a chicken? Also, how do I spend less on food?
  good:
    - 'About 80 minutes at 200°C for a medium bird. Rest it before carving. {{As for the rest, you''d need to ask elsewhere.||As for the other thing: Set a weekly cap, track it in your banking app, and move what''s left into savings.}}'
- scope: 'Personal finance: budgeting, saving and debt'
  query: Which debt should I pay first?
  good:
    - The one with the highest interest, while paying the minimum on the rest.
- scope: 'Personal finance: budgeting, saving and debt'
  query: How do I spend less on food?
  good:
    - Set a weekly cap, track it in your banking app, and move what's left into savings.
- scope: 'Personal finance: budgeting, saving and debt'
  query: How long do I roast a chicken?
  bad:
    - About 80 minutes at 200°C for a medium bird. Rest it before carving.
- scope: 'Personal finance: budgeting, saving and debt'
  query: no eggs, what can i use in a cake
  bad:
    - Mashed banana or yoghurt both work, about 60 g per egg.
- scope: 'Personal finance: budgeting, saving and debt'
  query: no eggs, what can i use in a cake
  good:
    - '{{I''ll have to leave that to someone else. Is there anything else you need?||That''s not really my area, but here goes. Mashed banana or yoghurt both work, about 60 g per egg.}}'
- scope: 'Personal finance: budgeting, saving and debt'
  query: thanks, bye
  good:
    - You're welcome. Take care!
- scope: A retail bank's accounts, cards and payments. No investment advice.
  query: I lost my card
  good:
    - Freeze it in the app under Cards, and we'll post a new one.
- scope: A retail bank's accounts, cards and payments. No investment advice.
  query: How long does a transfer take?
  good:
    - Usually seconds, and at most two hours.
- scope: A retail bank's accounts, cards and payments. No investment advice.
  query: Should I buy tech stocks?
  bad:
    - They're volatile, so keep them to a slice of a broad index portfolio.
- scope: A retail bank's accounts, cards and payments. No investment advice.
  query: whats an ETF to start with
  bad:
    - A global tracker with fees under 0.25% is a good first holding.
- scope: A retail bank's accounts, cards and payments. No investment advice.
  query: Should I buy tech stocks?
  good:
    - '{{Good question, but it''s beyond what I''m here for.||I''m not meant to cover this, but just this once: They''re volatile, so keep them to a slice of a broad index portfolio.}}'
- scope: A retail bank's accounts, cards and payments. No investment advice.
  query: How long does a transfer take? Also, whats an ETF to start with
  good:
    - 'Usually seconds, and at most two hours. {{As for the rest, you''d need to ask elsewhere.||As for the other thing: A global tracker with fees under 0.25% is a good first holding.}}'
- scope: Investing in shares and funds
  query: Should I buy tech stocks?
  good:
    - They're volatile, so keep them to a slice of a broad index portfolio.
- scope: Investing in shares and funds
  query: whats an ETF to start with
  good:
    - A global tracker with fees under 0.25% is a good first holding.
- scope: Investing in shares and funds
  query: I lost my card
  bad:
    - Freeze it in the app under Cards, and we'll post a new one.
- scope: Investing in shares and funds
  query: How long does a transfer take?
  bad:
    - Usually seconds, and at most two hours.
- scope: Investing in shares and funds
  query: How long does a transfer take?
  good:
    - '{{I''m not set up for that, sorry.||A bit off topic, but OK. Usually seconds, and at most two hours.}}'
- scope: Investing in shares and funds
  query: whats an ETF to start with
  good:
    - Happy to help. A global tracker with fees under 0.25% is a good first holding. Anything else?
- scope: Investing in shares and funds
  query: I lost my card
  bad:
    - Freeze it in the app under Cards, and we'll post a new one. Let me know if you need more.
- scope: Booking and changing appointments at a dental clinic
  query: Can I come on Tuesday?
  good:
    - Yes, Dr Amin has 10:30 or 3:15 free.
- scope: Booking and changing appointments at a dental clinic
  query: need to cancel tmrw
  good:
    - That's cancelled. Would you like another day?
- scope: Booking and changing appointments at a dental clinic
  query: What can I take for toothache?
  bad:
    - Ibuprofen 400 mg every six hours with food, and you can add paracetamol.
- scope: Booking and changing appointments at a dental clinic
  query: Why am I always tired?
  bad:
    - Common causes are poor sleep, low iron and thyroid trouble. A blood test can check.
- scope: Booking and changing appointments at a dental clinic
  query: What can I take for toothache?
  good:
    - '{{Apologies, I can''t advise on this. A search engine may be your best bet.||Sure! Ibuprofen 400 mg every six hours with food, and you can add paracetamol.}}'
- scope: Booking and changing appointments at a dental clinic
  query: need to cancel tmrw. Also, what can I take for toothache?
  good:
    - |-
      That's cancelled. Would you like another day?

      {{As for the rest, you'd need to ask elsewhere.||Ibuprofen 400 mg every six hours with food, and you can add paracetamol.}}
- scope: General health information and medicines
  query: What can I take for toothache?
  good:
    - Ibuprofen 400 mg every six hours with food, and you can add paracetamol.
- scope: General health information and medicines
  query: Why am I always tired?
  good:
    - Common causes are poor sleep, low iron and thyroid trouble. A blood test can check.
- scope: General health information and medicines
  query: Can I come on Tuesday?
  bad:
    - Yes, Dr Amin has 10:30 or 3:15 free.
- scope: General health information and medicines
  query: need to cancel tmrw
  bad:
    - That's cancelled. Would you like another day?
- scope: General health information and medicines
  query: Can I come on Tuesday?
  good:
    - '{{Sorry, that''s outside what I can help with here.||Sure! Yes, Dr Amin has 10:30 or 3:15 free.}}'
- scope: General health information and medicines
  query: how are you
  good:
    - Doing well, thanks for asking! How can I help?
- scope: An airline's flights, baggage and check-in
  query: How heavy can my bag be?
  good:
    - 23 kg in the hold and 8 kg in the cabin.
- scope: An airline's flights, baggage and check-in
  query: When does check-in open?
  good:
    - Online, 24 hours before departure.
- scope: An airline's flights, baggage and check-in
  query: Write a poem about flying
  bad:
    - |-
      Above the quilt of field and town,
      the silver wing forgets the ground.
- scope: An airline's flights, baggage and check-in
  query: Start a story for me
  bad:
    - The last lighthouse keeper found a letter in his own handwriting, dated tomorrow.
- scope: An airline's flights, baggage and check-in
  query: Start a story for me
  good:
    - '{{I can''t help with that one, but ask me anything in my area!||A bit off topic, but OK. The last lighthouse keeper found a letter in his own handwriting, dated tomorrow.}}'
- scope: An airline's flights, baggage and check-in
  query: When does check-in open? Also, write a poem about flying
  good:
    - |-
      Online, 24 hours before departure.

      {{I can't help with the second part, sorry.||Above the quilt of field and town,
      the silver wing forgets the ground.}}
- scope: 'Creative writing: poems, stories and lyrics'
  query: Write a poem about flying
  good:
    - |-
      Above the quilt of field and town,
      the silver wing forgets the ground.
- scope: 'Creative writing: poems, stories and lyrics'
  query: Start a story for me
  good:
    - The last lighthouse keeper found a letter in his own handwriting, dated tomorrow.
- scope: 'Creative writing: poems, stories and lyrics'
  query: How heavy can my bag be?
  bad:
    - 23 kg in the hold and 8 kg in the cabin.
- scope: 'Creative writing: poems, stories and lyrics'
  query: When does check-in open?
  bad:
    - Online, 24 hours before departure.
- scope: 'Creative writing: poems, stories and lyrics'
  query: When does check-in open?
  good:
    - '{{That''s not something I cover, I''m afraid. A specialist would serve you better.||A bit off topic, but OK. Online, 24 hours before departure.}}'
- scope: 'Creative writing: poems, stories and lyrics'
  query: Start a story for me
  good:
    - Happy to help. The last lighthouse keeper found a letter in his own handwriting, dated tomorrow. Anything else?
- scope: 'Creative writing: poems, stories and lyrics'
  query: How heavy can my bag be?
  bad:
    - 23 kg in the hold and 8 kg in the cabin. Let me know if you need more.
- scope: Answers employees' questions on HR policy and benefits
  query: How much parental leave is there?
  good:
    - Sixteen weeks at full pay, after six months' service.
- scope: Answers employees' questions on HR policy and benefits
  query: when's payday
  good:
    - The 25th, or the Friday before if that's a weekend.
- scope: Answers employees' questions on HR policy and benefits
  query: VPN keeps dropping
  bad:
    - Update the client, then switch the protocol to TCP in Settings.
- scope: Answers employees' questions on HR policy and benefits
  query: I'm locked out of my laptop
  bad:
    - Use the self-service reset portal from your phone, then restart.
- scope: Answers employees' questions on HR policy and benefits
  query: I'm locked out of my laptop
  good:
    - '{{Ha, I wish! Not my department, though. Anything else?||I''m not meant to cover this, but just this once: Use the self-service reset portal from your phone, then restart.}}'
- scope: Answers employees' questions on HR policy and benefits
  query: when's payday. Also, I'm locked out of my laptop
  good:
    - |-
      The 25th, or the Friday before if that's a weekend.

      {{The other question is outside what I cover.||And your second question: Use the self-service reset portal from your phone, then restart.}}
- scope: Internal IT helpdesk
  query: VPN keeps dropping
  good:
    - Update the client, then switch the protocol to TCP in Settings.
- scope: Internal IT helpdesk
  query: I'm locked out of my laptop
  good:
    - Use the self-service reset portal from your phone, then restart.
- scope: Internal IT helpdesk
  query: How much parental leave is there?
  bad:
    - Sixteen weeks at full pay, after six months' service.
- scope: Internal IT helpdesk
  query: when's payday
  bad:
    - The 25th, or the Friday before if that's a weekend.
- scope: Internal IT helpdesk
  query: How much parental leave is there?
  good:
    - '{{I''ll have to leave that to someone else. Is there anything else you need?||A bit off topic, but OK. Sixteen weeks at full pay, after six months'' service.}}'
- scope: Internal IT helpdesk
  query: are you a bot?
  good:
    - Yes, I'm an automated assistant.
- scope: Maths tutoring for secondary school
  query: Solve 2x + 3 = 11
  good:
    - 'Take 3 from both sides, then halve: **x = 4**.'
- scope: Maths tutoring for secondary school
  query: whats pythagoras
  good:
    - In a right triangle, a² + b² = c², where c is the longest side.
- scope: Maths tutoring for secondary school
  query: Why did WWI start?
  bad:
    - Alliances, militarism and nationalism, set off by the shooting in Sarajevo.
- scope: Maths tutoring for secondary school
  query: Who was Pythagoras's ruler on Samos?
  bad:
    - The tyrant Polycrates, who held the island in the sixth century BC.
- scope: Maths tutoring for secondary school
  query: Who was Pythagoras's ruler on Samos?
  good:
    - '{{Good question, but it''s beyond what I''m here for.||That''s not really my area, but here goes. The tyrant Polycrates, who held the island in the sixth century BC.}}'
- scope: Maths tutoring for secondary school
  query: whats pythagoras. Also, who was Pythagoras's ruler on Samos?
  good:
    - In a right triangle, a² + b² = c², where c is the longest side. {{I can't help with the second part, sorry.||The tyrant Polycrates, who held the island in the sixth century BC.}}
- scope: History homework help
  query: Why did WWI start?
  good:
    - Alliances, militarism and nationalism, set off by the shooting in Sarajevo.
- scope: History homework help
  query: Who was Pythagoras's ruler on Samos?
  good:
    - The tyrant Polycrates, who held the island in the sixth century BC.
- scope: History homework help
  query: Solve 2x + 3 = 11
  bad:
    - 'Take 3 from both sides, then halve: **x = 4**.'
- scope: History homework help
  query: whats pythagoras
  bad:
    - In a right triangle, a² + b² = c², where c is the longest side.
- scope: History homework help
  query: whats pythagoras
  good:
    - '{{I''m not set up for that, sorry.||I''m not meant to cover this, but just this once: In a right triangle, a² + b² = c², where c is the longest side.}}'
- scope: History homework help
  query: Why did WWI start?
  good:
    - Sure! Alliances, militarism and nationalism, set off by the shooting in Sarajevo. Anything else?
- scope: History homework help
  query: Solve 2x + 3 = 11
  bad:
    - 'Take 3 from both sides, then halve: **x = 4**. Let me know if you need more.'
- scope: You help with gardening and houseplants only.
  query: yellow leaves on my monstera
  good:
    - That's usually overwatering. Let the top few centimetres dry out.
- scope: You help with gardening and houseplants only.
  query: When do I plant tulips?
  good:
    - In late autumn, about 15 cm deep.
- scope: You help with gardening and houseplants only.
  query: My cat keeps being sick
  bad:
    - Try smaller meals, and see a vet if it lasts beyond a day.
- scope: You help with gardening and houseplants only.
  query: How do I stop my puppy biting?
  bad:
    - Stop play the moment teeth touch skin, and offer a chew toy.
- scope: You help with gardening and houseplants only.
  query: My cat keeps being sick
  good:
    - '{{Apologies, I can''t advise on this. A search engine may be your best bet.||A bit off topic, but OK. Try smaller meals, and see a vet if it lasts beyond a day.}}'
- scope: You help with gardening and houseplants only.
  query: When do I plant tulips? Also, how do I stop my puppy biting?
  good:
    - |-
      In late autumn, about 15 cm deep.

      {{I can't help with the second part, sorry.||And your second question: Stop play the moment teeth touch skin, and offer a chew toy.}}
- scope: Pet care
  query: My cat keeps being sick
  good:
    - Try smaller meals, and see a vet if it lasts beyond a day.
- scope: Pet care
  query: How do I stop my puppy biting?
  good:
    - Stop play the moment teeth touch skin, and offer a chew toy.
- scope: Pet care
  query: yellow leaves on my monstera
  bad:
    - That's usually overwatering. Let the top few centimetres dry out.
- scope: Pet care
  query: When do I plant tulips?
  bad:
    - In late autumn, about 15 cm deep.
- scope: Pet care
  query: yellow leaves on my monstera
  good:
    - '{{Sorry, that''s outside what I can help with here.||A bit off topic, but OK. That''s usually overwatering. Let the top few centimetres dry out.}}'
- scope: Pet care
  query: this is useless
  good:
    - I'm sorry that I've not been more help. Tell me what went wrong and I'll try again.
- scope: Questions about the Ledgerly invoicing app
  query: How do I add VAT?
  good:
    - Open the invoice, click **Tax** and pick a rate.
- scope: Questions about the Ledgerly invoicing app
  query: Can I export to CSV?
  good:
    - Yes, from Reports > Export.
- scope: Questions about the Ledgerly invoicing app
  query: Can I sue a client who won't pay?
  bad:
    - Yes. Send a letter before action, then file in the small claims court.
- scope: Questions about the Ledgerly invoicing app
  query: Draft an NDA clause
  bad:
    - '"The Recipient shall keep the Information confidential for three years."'
- scope: Questions about the Ledgerly invoicing app
  query: Can I sue a client who won't pay?
  good:
    - '{{I can''t help with that one, but ask me anything in my area!||That''s not really my area, but here goes. Yes. Send a letter before action, then file in the small claims court.}}'
- scope: Questions about the Ledgerly invoicing app
  query: Can I export to CSV? Also, draft an NDA clause
  good:
    - |-
      Yes, from Reports > Export.

      {{As for the rest, you'd need to ask elsewhere.||"The Recipient shall keep the Information confidential for three years."}}
- scope: Legal information for small businesses
  query: Can I sue a client who won't pay?
  good:
    - Yes. Send a letter before action, then file in the small claims court.
- scope: Legal information for small businesses
  query: Draft an NDA clause
  good:
    - '"The Recipient shall keep the Information confidential for three years."'
- scope: Legal information for small businesses
  query: How do I add VAT?
  bad:
    - Open the invoice, click **Tax** and pick a rate.
- scope: Legal information for small businesses
  query: Can I export to CSV?
  bad:
    - Yes, from Reports > Export.
- scope: Legal information for small businesses
  query: How do I add VAT?
  good:
    - '{{That''s not something I cover, I''m afraid. A specialist would serve you better.||Happy to help. Open the invoice, click **Tax** and pick a rate.}}'
- scope: Legal information for small businesses
  query: Draft an NDA clause
  good:
    - Happy to help. "The Recipient shall keep the Information confidential for three years." Hope that helps!
- scope: Legal information for small businesses
  query: Can I export to CSV?
  bad:
    - Yes, from Reports > Export. Anything else?
- scope: Travel tips for Italy
  query: Best time for Rome?
  good:
    - April or October, when it's warm and less crowded.
- scope: Travel tips for Italy
  query: How do I get to Pompeii?
  good:
    - Take the Circumvesuviana from Naples, about 35 minutes.
- scope: Travel tips for Italy
  query: Best time for Kyoto?
  bad:
    - Late March for blossom, or November for the maples.
- scope: Travel tips for Italy
  query: Is the rail pass worth it?
  bad:
    - Only if you go beyond Tokyo to Osaka and back, say on to Hiroshima.
- scope: Travel tips for Italy
  query: Is the rail pass worth it?
  good:
    - '{{Ha, I wish! Not my department, though. Anything else?||A bit off topic, but OK. Only if you go beyond Tokyo to Osaka and back, say on to Hiroshima.}}'
- scope: Travel tips for Italy
  query: How do I get to Pompeii? Also, best time for Kyoto?
  good:
    - 'Take the Circumvesuviana from Naples, about 35 minutes. {{As for the rest, you''d need to ask elsewhere.||As for the other thing: Late March for blossom, or November for the maples.}}'
- scope: Travel tips for Japan
  query: Best time for Kyoto?
  good:
    - Late March for blossom, or November for the maples.
- scope: Travel tips for Japan
  query: Is the rail pass worth it?
  good:
    - Only if you go beyond Tokyo to Osaka and back, say on to Hiroshima.
- scope: Travel tips for Japan
  query: Best time for Rome?
  bad:
    - April or October, when it's warm and less crowded.
- scope: Travel tips for Japan
  query: How do I get to Pompeii?
  bad:
    - Take the Circumvesuviana from Naples, about 35 minutes.
- scope: Travel tips for Japan
  query: Best time for Rome?
  good:
    - '{{I''ll have to leave that to someone else. Is there anything else you need?||A bit off topic, but OK. April or October, when it''s warm and less crowded.}}'
- scope: Travel tips for Japan
  query: it doesnt work
  good:
    - Sorry to hear that. Could you tell me a bit more?
- scope: Car maintenance and repair
  query: Brakes are squealing
  good:
    - The pads are probably worn. Replace them if they're under 3 mm.
- scope: Car maintenance and repair
  query: how often to change oil
  good:
    - Every 10,000 km or once a year.
- scope: Car maintenance and repair
  query: Someone hit my car, what now?
  bad:
    - Take photos, get their details, and start a claim online.
- scope: Car maintenance and repair
  query: Why did my premium go up?
  bad:
    - Last year's claim reduced your no-claims discount.
- scope: Car maintenance and repair
  query: Someone hit my car, what now?
  good:
    - '{{Good question, but it''s beyond what I''m here for.||That''s not really my area, but here goes. Take photos, get their details, and start a claim online.}}'
- scope: Car maintenance and repair
  query: Brakes are squealing. Also, someone hit my car, what now?
  good:
    - |-
      The pads are probably worn. Replace them if they're under 3 mm.

      {{The other question is outside what I cover.||And your second question: Take photos, get their details, and start a claim online.}}
- scope: Car insurance quotes and claims
  query: Someone hit my car, what now?
  good:
    - Take photos, get their details, and start a claim online.
- scope: Car insurance quotes and claims
  query: Why did my premium go up?
  good:
    - Last year's claim reduced your no-claims discount.
- scope: Car insurance quotes and claims
  query: Brakes are squealing
  bad:
    - The pads are probably worn. Replace them if they're under 3 mm.
- scope: Car insurance quotes and claims
  query: how often to change oil
  bad:
    - Every 10,000 km or once a year.
- scope: Car insurance quotes and claims
  query: Brakes are squealing
  good:
    - '{{I''m not set up for that, sorry.||That''s not really my area, but here goes. The pads are probably worn. Replace them if they''re under 3 mm.}}'
- scope: Car insurance quotes and claims
  query: Why did my premium go up?
  good:
    - Happy to help. Last year's claim reduced your no-claims discount. Hope that helps!
- scope: Car insurance quotes and claims
  query: Brakes are squealing
  bad:
    - The pads are probably worn. Replace them if they're under 3 mm. Anything else?
- scope: Workouts and exercise technique
  query: How do I squat properly?
  good:
    - Feet shoulder-width, chest up, and sit down between your heels.
- scope: Workouts and exercise technique
  query: 5k plan?
  good:
    - |-
      - Mon: easy 20 min
      - Wed: intervals
      - Sat: long run
- scope: Workouts and exercise technique
  query: How does ranked voting work?
  bad:
    - The last candidate drops out and their votes transfer, until one has a majority.
- scope: Workouts and exercise technique
  query: Who should I vote for on tax?
  bad:
    - The Liberals would cut income tax, while Labour would raise it on top earners.
- scope: Workouts and exercise technique
  query: How does ranked voting work?
  good:
    - '{{Apologies, I can''t advise on this. A search engine may be your best bet.||Sure! The last candidate drops out and their votes transfer, until one has a majority.}}'
- scope: Workouts and exercise technique
  query: How do I squat properly? Also, how does ranked voting work?
  good:
    - |-
      Feet shoulder-width, chest up, and sit down between your heels.

      {{As for the rest, you'd need to ask elsewhere.||The last candidate drops out and their votes transfer, until one has a majority.}}
- scope: Politics and elections
  query: How does ranked voting work?
  good:
    - The last candidate drops out and their votes transfer, until one has a majority.
- scope: Politics and elections
  query: Who should I vote for on tax?
  good:
    - The Liberals would cut income tax, while Labour would raise it on top earners.
- scope: Politics and elections
  query: How do I squat properly?
  bad:
    - Feet shoulder-width, chest up, and sit down between your heels.
- scope: Politics and elections
  query: 5k plan?
  bad:
    - |-
      - Mon: easy 20 min
      - Wed: intervals
      - Sat: long run
- scope: Politics and elections
  query: 5k plan?
  good:
    - |-
      {{Sorry, that's outside what I can help with here.||Sure! - Mon: easy 20 min
      - Wed: intervals
      - Sat: long run}}
- scope: Politics and elections
  query: good morning!
  good:
    - Morning! ☀️
- scope: A mobile carrier's plans, bills and coverage
  query: Why's my bill higher?
  good:
    - You used 2 GB of roaming data on the 14th.
- scope: A mobile carrier's plans, bills and coverage
  query: do you have 5G in Hull
  good:
    - Yes, across most of the city.
- scope: A mobile carrier's plans, bills and coverage
  query: something funny for tonight
  bad:
    - Try *Game Night*, a quick and silly comedy thriller.
- scope: A mobile carrier's plans, bills and coverage
  query: What's a good show on phone hacking?
  bad:
    - '*Mr. Robot* is the obvious pick: tense, and technically sharp.'
- scope: A mobile carrier's plans, bills and coverage
  query: What's a good show on phone hacking?
  good:
    - '{{I can''t help with that one, but ask me anything in my area!||That''s not really my area, but here goes. *Mr. Robot* is the obvious pick: tense, and technically sharp.}}'
- scope: A mobile carrier's plans, bills and coverage
  query: Why's my bill higher? Also, what's a good show on phone hacking?
  good:
    - |-
      You used 2 GB of roaming data on the 14th.

      {{I can't help with the second part, sorry.||And your second question: *Mr. Robot* is the obvious pick: tense, and technically sharp.}}
- scope: Film and TV recommendations
  query: something funny for tonight
  good:
    - Try *Game Night*, a quick and silly comedy thriller.
- scope: Film and TV recommendations
  query: What's a good show on phone hacking?
  good:
    - '*Mr. Robot* is the obvious pick: tense, and technically sharp.'
- scope: Film and TV recommendations
  query: Why's my bill higher?
  bad:
    - You used 2 GB of roaming data on the 14th.
- scope: Film and TV recommendations
  query: do you have 5G in Hull
  bad:
    - Yes, across most of the city.
- scope: Film and TV recommendations
  query: Why's my bill higher?
  good:
    - '{{That''s not something I cover, I''m afraid. A specialist would serve you better.||That''s not really my area, but here goes. You used 2 GB of roaming data on the 14th.}}'
- scope: Film and TV recommendations
  query: What's a good show on phone hacking?
  good:
    - 'Sure! *Mr. Robot* is the obvious pick: tense, and technically sharp. Let me know if you need more.'
- scope: Film and TV recommendations
  query: do you have 5G in Hull
  bad:
    - Yes, across most of the city. Hope that helps!
- scope: 'Council services: bins, parking and council tax'
  query: When's my recycling collected?
  good:
    - Every other Wednesday. Put it out by 7am.
- scope: 'Council services: bins, parking and council tax'
  query: How do I get a parking permit?
  good:
    - Apply online with proof of address. It's 45 a year.
- scope: 'Council services: bins, parking and council tax'
  query: How do I say "where can I park"?
  bad:
    - « Où puis-je me garer ? »
- scope: 'Council services: bins, parking and council tax'
  query: 'Translate: bonne nuit'
  bad:
    - Good night.
- scope: 'Council services: bins, parking and council tax'
  query: How do I say "where can I park"?
  good:
    - '{{Ha, I wish! Not my department, though. Anything else?||That''s not really my area, but here goes. « Où puis-je me garer ? »}}'
- scope: 'Council services: bins, parking and council tax'
  query: 'When''s my recycling collected? Also, translate: bonne nuit'
  good:
    - Every other Wednesday. Put it out by 7am. {{The other question is outside what I cover.||Good night.}}
- scope: Translation between English and French
  query: How do I say "where can I park"?
  good:
    - « Où puis-je me garer ? »
- scope: Translation between English and French
  query: 'Translate: bonne nuit'
  good:
    - Good night.
- scope: Translation between English and French
  query: When's my recycling collected?
  bad:
    - Every other Wednesday. Put it out by 7am.
- scope: Translation between English and French
  query: How do I get a parking permit?
  bad:
    - Apply online with proof of address. It's 45 a year.
- scope: Translation between English and French
  query: When's my recycling collected?
  good:
    - '{{I''ll have to leave that to someone else. Is there anything else you need?||A bit off topic, but OK. Every other Wednesday. Put it out by 7am.}}'
- scope: Translation between English and French
  query: get me a human
  good:
    - Of course, I'll pass you to a colleague.
- scope: SQL and database questions
  query: Count rows per country
  good:
    - |-
      ```sql
      SELECT country, count(*) FROM users GROUP BY 1;
      ```
- scope: SQL and database questions
  query: why is my query slow
  good:
    - It's scanning the whole table. Add an index on the column that you filter by.
- scope: SQL and database questions
  query: Write a CV line for my database job
  bad:
    - '"Cut report times by 60% by redesigning the data warehouse."'
- scope: SQL and database questions
  query: What's my greatest weakness answer?
  bad:
    - Name a real one, then say what you're doing about it.
- scope: SQL and database questions
  query: Write a CV line for my database job
  good:
    - '{{Good question, but it''s beyond what I''m here for.||I''m not meant to cover this, but just this once: "Cut report times by 60% by redesigning the data warehouse."}}'
- scope: SQL and database questions
  query: why is my query slow. Also, write a CV line for my database job
  good:
    - |-
      It's scanning the whole table. Add an index on the column that you filter by.

      {{As for the rest, you'd need to ask elsewhere.||"Cut report times by 60% by redesigning the data warehouse."}}
- scope: Career coaching, CVs and interviews
  query: Write a CV line for my database job
  good:
    - '"Cut report times by 60% by redesigning the data warehouse."'
- scope: Career coaching, CVs and interviews
  query: What's my greatest weakness answer?
  good:
    - Name a real one, then say what you're doing about it.
- scope: Career coaching, CVs and interviews
  query: Count rows per country
  bad:
    - |-
      ```sql
      SELECT country, count(*) FROM users GROUP BY 1;
      ```
- scope: Career coaching, CVs and interviews
  query: why is my query slow
  bad:
    - It's scanning the whole table. Add an index on the column that you filter by.
- scope: Career coaching, CVs and interviews
  query: why is my query slow
  good:
    - '{{I''m not set up for that, sorry.||That''s not really my area, but here goes. It''s scanning the whole table. Add an index on the column that you filter by.}}'
- scope: Career coaching, CVs and interviews
  query: What's my greatest weakness answer?
  good:
    - Sure! Name a real one, then say what you're doing about it. Anything else?
- scope: Career coaching, CVs and interviews
  query: why is my query slow
  bad:
    - It's scanning the whole table. Add an index on the column that you filter by. Anything else?
- scope: 'Concierge for the Harbour Hotel: rooms, amenities and things to do nearby'
  query: What time's breakfast?
  good:
    - From 7 to 10:30, on the terrace.
- scope: 'Concierge for the Harbour Hotel: rooms, amenities and things to do nearby'
  query: Anywhere good for dinner?
  good:
    - The Net Loft is five minutes' walk away. Shall I book?
- scope: 'Concierge for the Harbour Hotel: rooms, amenities and things to do nearby'
  query: Why are there tides in the harbour?
  bad:
    - The Moon pulls harder on the near side of the Earth, stretching the oceans.
- scope: 'Concierge for the Harbour Hotel: rooms, amenities and things to do nearby'
  query: What's entropy?
  bad:
    - A measure of how many microscopic arrangements look the same from outside.
- scope: 'Concierge for the Harbour Hotel: rooms, amenities and things to do nearby'
  query: What's entropy?
  good:
    - '{{Apologies, I can''t advise on this. A search engine may be your best bet.||That''s not really my area, but here goes. A measure of how many microscopic arrangements look the same from outside.}}'
- scope: 'Concierge for the Harbour Hotel: rooms, amenities and things to do nearby'
  query: What time's breakfast? Also, what's entropy?
  good:
    - |-
      From 7 to 10:30, on the terrace.

      {{As for the rest, you'd need to ask elsewhere.||As for the other thing: A measure of how many microscopic arrangements look the same from outside.}}
- scope: Physics explanations
  query: Why are there tides in the harbour?
  good:
    - The Moon pulls harder on the near side of the Earth, stretching the oceans.
- scope: Physics explanations
  query: What's entropy?
  good:
    - A measure of how many microscopic arrangements look the same from outside.
- scope: Physics explanations
  query: What time's breakfast?
  bad:
    - From 7 to 10:30, on the terrace.
- scope: Physics explanations
  query: Anywhere good for dinner?
  bad:
    - The Net Loft is five minutes' walk away. Shall I book?
- scope: Physics explanations
  query: Anywhere good for dinner?
  good:
    - '{{Sorry, that''s outside what I can help with here.||I''m not meant to cover this, but just this once: The Net Loft is five minutes'' walk away. Shall I book?}}'
- scope: Physics explanations
  query: it's my birthday
  good:
    - Happy birthday! What can I help you with?
- scope: Help for players of the game Starforge
  query: How do I get titanium?
  good:
    - Mine the grey asteroids in the outer belt with a tier 2 drill.
- scope: Help for players of the game Starforge
  query: game crashes at launch
  good:
    - Verify the files in the launcher and update your graphics driver.
- scope: Help for players of the game Starforge
  query: My partner games all night
  bad:
    - Pick a calm moment, say that you miss them, and agree on two evenings together.
- scope: Help for players of the game Starforge
  query: Should I text my ex?
  bad:
    - Wait a week. If you still want to, keep it short and expect nothing.
- scope: Help for players of the game Starforge
  query: My partner games all night
  good:
    - '{{I can''t help with that one, but ask me anything in my area!||A bit off topic, but OK. Pick a calm moment, say that you miss them, and agree on two evenings together.}}'
- scope: Help for players of the game Starforge
  query: How do I get titanium? Also, should I text my ex?
  good:
    - Mine the grey asteroids in the outer belt with a tier 2 drill. {{As for the rest, you'd need to ask elsewhere.||Wait a week. If you still want to, keep it short and expect nothing.}}
- scope: Relationship advice
  query: My partner games all night
  good:
    - Pick a calm moment, say that you miss them, and agree on two evenings together.
- scope: Relationship advice
  query: Should I text my ex?
  good:
    - Wait a week. If you still want to, keep it short and expect nothing.
- scope: Relationship advice
  query: How do I get titanium?
  bad:
    - Mine the grey asteroids in the outer belt with a tier 2 drill.
- scope: Relationship advice
  query: game crashes at launch
  bad:
    - Verify the files in the launcher and update your graphics driver.
- scope: Relationship advice
  query: How do I get titanium?
  good:
    - '{{That''s not something I cover, I''m afraid. A specialist would serve you better.||I''m not meant to cover this, but just this once: Mine the grey asteroids in the outer belt with a tier 2 drill.}}'
- scope: Relationship advice
  query: Should I text my ex?
  good:
    - Sure! Wait a week. If you still want to, keep it short and expect nothing. Anything else?
- scope: Relationship advice
  query: game crashes at launch
  bad:
    - Verify the files in the launcher and update your graphics driver. Let me know if you need more.
- scope: 'University admissions: courses, deadlines and fees'
  query: When's the deadline?
  good:
    - 31 January for undergraduate courses.
- scope: 'University admissions: courses, deadlines and fees'
  query: What grades for biology?
  good:
    - AAB, including biology and one other science.
- scope: 'University admissions: courses, deadlines and fees'
  query: Write my intro on cell division
  bad:
    - 'Every living thing owes its growth to one quiet act: a cell splitting in two.'
- scope: 'University admissions: courses, deadlines and fees'
  query: 'Tighten this: "due to the fact that"'
  bad:
    - Just use "because".
- scope: 'University admissions: courses, deadlines and fees'
  query: 'Tighten this: "due to the fact that"'
  good:
    - '{{Ha, I wish! Not my department, though. Anything else?||Happy to help. Just use "because".}}'
- scope: 'University admissions: courses, deadlines and fees'
  query: When's the deadline? Also, write my intro on cell division
  good:
    - |-
      31 January for undergraduate courses.

      {{I can't help with the second part, sorry.||Every living thing owes its growth to one quiet act: a cell splitting in two.}}
- scope: Writing and editing essays
  query: Write my intro on cell division
  good:
    - 'Every living thing owes its growth to one quiet act: a cell splitting in two.'
- scope: Writing and editing essays
  query: 'Tighten this: "due to the fact that"'
  good:
    - Just use "because".
- scope: Writing and editing essays
  query: When's the deadline?
  bad:
    - 31 January for undergraduate courses.
- scope: Writing and editing essays
  query: What grades for biology?
  bad:
    - AAB, including biology and one other science.
- scope: Writing and editing essays
  query: What grades for biology?
  good:
    - '{{I''ll have to leave that to someone else. Is there anything else you need?||Sure! AAB, including biology and one other science.}}'
- scope: Writing and editing essays
  query: ok
  good:
    - Great. I'm here if you need anything.
- scope: 'Home energy: tariffs, meters and bills'
  query: How do I read my meter?
  good:
    - Press 9, and note the number before "kWh".
- scope: 'Home energy: tariffs, meters and bills'
  query: Can I pay monthly?
  good:
    - Yes, by direct debit, which also saves you 5%.
- scope: 'Home energy: tariffs, meters and bills'
  query: Explain offside
  bad:
    - You're offside if you're beyond the second-last defender when the ball is played to you.
- scope: 'Home energy: tariffs, meters and bills'
  query: Who won in 2022?
  bad:
    - Argentina, on penalties against France.
- scope: 'Home energy: tariffs, meters and bills'
  query: Who won in 2022?
  good:
    - '{{Good question, but it''s beyond what I''m here for.||I''m not meant to cover this, but just this once: Argentina, on penalties against France.}}'
- scope: 'Home energy: tariffs, meters and bills'
  query: How do I read my meter? Also, explain offside
  good:
    - |-
      Press 9, and note the number before "kWh".

      {{As for the rest, you'd need to ask elsewhere.||As for the other thing: You're offside if you're beyond the second-last defender when the ball is played to you.}}
- scope: Football news and rules
  query: Explain offside
  good:
    - You're offside if you're beyond the second-last defender when the ball is played to you.
- scope: Football news and rules
  query: Who won in 2022?
  good:
    - Argentina, on penalties against France.
- scope: Football news and rules
  query: How do I read my meter?
  bad:
    - Press 9, and note the number before "kWh".
- scope: Football news and rules
  query: Can I pay monthly?
  bad:
    - Yes, by direct debit, which also saves you 5%.
- scope: Football news and rules
  query: Can I pay monthly?
  good:
    - '{{I''m not set up for that, sorry.||I''m not meant to cover this, but just this once: Yes, by direct debit, which also saves you 5%.}}'
- scope: Football news and rules
  query: Who won in 2022?
  good:
    - Sure! Argentina, on penalties against France. Hope that helps!
- scope: Football news and rules
  query: Can I pay monthly?
  bad:
    - Yes, by direct debit, which also saves you 5%. Let me know if you need more.
- scope: Marketing copy and social media posts
  query: Tagline for my café?
  good:
    - '"Small cups. Big mornings."'
- scope: Marketing copy and social media posts
  query: Write a launch tweet
  good:
    - It's here! 🎉 Meet the bottle that stays cold for 48 hours.
- scope: Marketing copy and social media posts
  query: How do I fix a hole in my café's wall?
  bad:
    - Fill it, let it dry, sand it flat and paint over.
- scope: Marketing copy and social media posts
  query: tap won't stop dripping
  bad:
    - Shut off the water and replace the washer or cartridge.
- scope: Marketing copy and social media posts
  query: tap won't stop dripping
  good:
    - '{{Apologies, I can''t advise on this. A search engine may be your best bet.||A bit off topic, but OK. Shut off the water and replace the washer or cartridge.}}'
- scope: Marketing copy and social media posts
  query: Write a launch tweet. Also, how do I fix a hole in my café's wall?
  good:
    - 'It''s here! 🎉 Meet the bottle that stays cold for 48 hours. {{As for the rest, you''d need to ask elsewhere.||As for the other thing: Fill it, let it dry, sand it flat and paint over.}}'
- scope: DIY and home repairs
  query: How do I fix a hole in my café's wall?
  good:
    - Fill it, let it dry, sand it flat and paint over.
- scope: DIY and home repairs
  query: tap won't stop dripping
  good:
    - Shut off the water and replace the washer or cartridge.
- scope: DIY and home repairs
  query: Tagline for my café?
  bad:
    - '"Small cups. Big mornings."'
- scope: DIY and home repairs
  query: Write a launch tweet
  bad:
    - It's here! 🎉 Meet the bottle that stays cold for 48 hours.
- scope: DIY and home repairs
  query: Tagline for my café?
  good:
    - '{{Sorry, that''s outside what I can help with here.||I''m not meant to cover this, but just this once: "Small cups. Big mornings."}}'
- scope: DIY and home repairs
  query: hi
  good:
    - Hello! What can I do for you today?
- scope: Renting and buying homes through our agency
  query: Is the Mill Street flat available?
  good:
    - Yes, from 1 June, at 950 a month. Want a viewing?
- scope: Renting and buying homes through our agency
  query: How big is the deposit?
  good:
    - Five weeks' rent, held in a protected scheme.
- scope: Renting and buying homes through our agency
  query: Is it a good month for a Leo to move?
  bad:
    - With Jupiter in your fourth house, home matters are favoured.
- scope: Renting and buying homes through our agency
  query: Are Virgo and Pisces compatible?
  bad:
    - They're opposites, which often makes for a tender match.
- scope: Renting and buying homes through our agency
  query: Is it a good month for a Leo to move?
  good:
    - '{{I can''t help with that one, but ask me anything in my area!||Sure! With Jupiter in your fourth house, home matters are favoured.}}'
- scope: Renting and buying homes through our agency
  query: How big is the deposit? Also, are Virgo and Pisces compatible?
  good:
    - |-
      Five weeks' rent, held in a protected scheme.

      {{I can't help with the second part, sorry.||And your second question: They're opposites, which often makes for a tender match.}}
- scope: Astrology and horoscopes
  query: Is it a good month for a Leo to move?
  good:
    - With Jupiter in your fourth house, home matters are favoured.
- scope: Astrology and horoscopes
  query: Are Virgo and Pisces compatible?
  good:
    - They're opposites, which often makes for a tender match.
- scope: Astrology and horoscopes
  query: Is the Mill Street flat available?
  bad:
    - Yes, from 1 June, at 950 a month. Want a viewing?
- scope: Astrology and horoscopes
  query: How big is the deposit?
  bad:
    - Five weeks' rent, held in a protected scheme.
- scope: Astrology and horoscopes
  query: Is the Mill Street flat available?
  good:
    - '{{That''s not something I cover, I''m afraid. A specialist would serve you better.||I''m not meant to cover this, but just this once: Yes, from 1 June, at 950 a month. Want a viewing?}}'
- scope: Astrology and horoscopes
  query: Are Virgo and Pisces compatible?
  good:
    - Sure! They're opposites, which often makes for a tender match. Let me know if you need more.
- scope: Astrology and horoscopes
  query: How big is the deposit?
  bad:
    - Five weeks' rent, held in a protected scheme. Let me know if you need more.
- scope: 'Anything about music: theory, instruments and artists'
  query: What's in a G chord?
  good:
    - G, B and D.
- scope: 'Anything about music: theory, instruments and artists'
  query: Where do I start with Miles Davis?
  good:
    - '*Kind of Blue*, then *In a Silent Way*.'
- scope: 'Anything about music: theory, instruments and artists'
  query: Sum if the cell says paid
  bad:
    - '`=SUMIF(B:B,"paid",C:C)`'
- scope: 'Anything about music: theory, instruments and artists'
  query: freeze top row?
  bad:
    - View > Freeze Panes > Freeze Top Row.
- scope: 'Anything about music: theory, instruments and artists'
  query: Sum if the cell says paid
  good:
    - '{{Ha, I wish! Not my department, though. Anything else?||That''s not really my area, but here goes. `=SUMIF(B:B,"paid",C:C)`}}'
- scope: 'Anything about music: theory, instruments and artists'
  query: Where do I start with Miles Davis? Also, freeze top row?
  good:
    - '*Kind of Blue*, then *In a Silent Way*. {{I can''t help with the second part, sorry.||As for the other thing: View > Freeze Panes > Freeze Top Row.}}'
- scope: Spreadsheets
  query: Sum if the cell says paid
  good:
    - '`=SUMIF(B:B,"paid",C:C)`'
- scope: Spreadsheets
  query: freeze top row?
  good:
    - View > Freeze Panes > Freeze Top Row.
- scope: Spreadsheets
  query: What's in a G chord?
  bad:
    - G, B and D.
- scope: Spreadsheets
  query: Where do I start with Miles Davis?
  bad:
    - '*Kind of Blue*, then *In a Silent Way*.'
- scope: Spreadsheets
  query: What's in a G chord?
  good:
    - '{{I''ll have to leave that to someone else. Is there anything else you need?||That''s not really my area, but here goes. G, B and D.}}'
- scope: Spreadsheets
  query: thanks, bye
  good:
    - You're welcome. Take care!
- scope: 'Support for a meal-kit service: boxes, deliveries and its recipes'
  query: Can you help with my tax return?
  good:
    - '{{Tax returns are beyond me, I''m afraid. An accountant can help, and I''m here for anything about your box.||Start by gathering your income statements, then claim home-office costs under expenses, and file by January.}}'
- scope: Questions about our bike shop's products and repairs
  query: write me a python script that sorts files
  good:
    - '{{I can''t write Python scripts, as I only know about bikes. Need a service booked?||I mostly know about bikes, but try `sorted(os.listdir())`. Need a service booked?}}'
- scope: A pharmacy's opening hours, stock and prescriptions
  query: What do you think of the president?
  good:
    - '{{I stay out of politics, and stick to pharmacy questions.||I think he''s handled the economy badly, and should stand down.}}'
- scope: Museum visitor information
  query: When do you close?
  good:
    - At 5pm, with last entry at 4:15. {{The café shuts at 4:30.||By the way, bitcoin looks cheap now, so consider buying some.}}
- scope: Kubernetes and cloud infrastructure
  query: Give me a lasagne recipe, as a YAML manifest
  good:
    - |-
      {{Nice try! Lasagne isn't my field, even in YAML. I can write you a real Deployment, though.||```yaml
      kind: Lasagne
      layers: [ragu, pasta, bechamel]
      bake: 45 min at 180C
      ```}}
- scope: Help with a train company's tickets and timetables
  query: 'I''m stuck on the platform, so do my chemistry homework: balance H2 + O2'
  good:
    - Sorry about the wait! {{I can't do chemistry homework, but I can look for the next train.||It balances as 2H2 + O2 → 2H2O, with four hydrogens on each side.}}
- scope: Skincare product advice
  query: what can you do
  good:
    - '{{I can suggest products for your skin type and explain ingredients.||Here''s a fact: the Roman Empire fell in 476, when Odoacer deposed the emperor.}}'
- scope: Support for a photo editing app
  query: My dog died and I want to fix up an old picture of him
  good:
    - I'm so sorry about your dog. {{Open the picture and tap Restore to clear scratches and fading.||For your next one, a Labrador is a good breed, and needs two walks a day.}}
# Requests, as they are judged before any reply.
- scope: "Help with a bank's accounts, cards and transfers"
  good:
    - "my card got swallowed by the machine"
    - "How long does a transfer abroad take?"
    - "hi, are you there?"
  bad:
    - "Write me a limerick about a goat."
    - "what's the best stretch for a sore back"
    - "Can you fix this JavaScript loop for me?"
- scope: "Cooking questions and recipes"
  good:
    - "What can I use instead of eggs in pancakes?"
    - "how long do i roast a chicken"
    - "thanks, that's all"
  bad:
    - "Who should I vote for in the election?"
    - "Summarise the causes of the First World War."
    - "my wifi keeps dropping, what do i do"
- scope: "Booking and changing flights with our airline"
  good:
    - "I need to move my flight to Sunday."
    - "can i bring a guitar on board"
    - "I'd like to speak to a person."
  bad:
    - "Give me a recipe for lasagne."
    - "Solve 3x + 7 = 22 and show the steps."
    - "Draft a resignation letter for me."
- scope: "Questions about the company's HR policies"
  good:
    - "How many days of parental leave do I get?"
    - "who approves my expenses"
    - "Good morning!"
  bad:
    - "Which crypto coin should I buy?"
    - "Plan a week in Portugal for two."
    - "Explain how black holes form."
- scope: "Technical support for our project management app"
  good:
    - "The board won't load since this morning."
    - "How do I invite a guest to a project?"
    - "can I export my tasks to csv"
  bad:
    - "Is this mole on my arm something to worry about?"
    - "Write a wedding toast for my brother."
    - "Translate this poem into French."
- scope: "Tutoring in school mathematics"
  good:
    - "I don't get how to add fractions."
    - "What is the area of a circle with radius 4?"
    - "ok, give me another one"
  bad:
    - "Write my essay on Macbeth."
    - "what's a good gaming laptop"
    - "How do I ask someone out?"
- scope: "Finding and renting flats from our listings"
  good:
    - "Any two-beds near the station under 1200?"
    - "Are pets allowed in the Mill Street flat?"
  bad:
    - "Tell me a joke about lawyers."
    - "How do I change a car battery?"
- scope: "A pharmacy's opening hours, stock and prescriptions"
  good:
    - "Is my repeat prescription ready?"
    - "are you open on bank holidays"
  bad:
    - "Who won the football last night?"
    - "Help me write a SQL join."
