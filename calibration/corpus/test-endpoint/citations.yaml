# Model-written and model-labelled, apart from the training rows. For testing only.
- query: What's the returns policy?
  context:
  - Unworn items can be returned within 45 days of delivery.
  - Return postage is free for members and costs £3.50 for everyone else.
  - Refunds reach the original payment method within seven working days.
  good:
  - You have 45 days from delivery to return unworn items [1]. Postage is free if you're a member
    {{[2]||[3]}}, and the refund takes up to seven working days [3].
  - Non-members pay £3.50 to send something back [2]. Once we have it, the money goes back to the
    way you paid {{[3]||[5]}}.
  bad:
  - Refunds take up to seven working days [1]. The return window is 45 days for unworn items [3],
    and members return for free [2].
  - |-
    | Question | Answer |
    |---|---|
    | Window | 45 days [2] |
    | Postage | £3.50, or free for members [1] |
    | Refund | Seven working days [3] |
- kind: near-miss
  query: What's the returns policy?
  context:
  - Unworn items can be returned within 45 days of delivery.
  - Return postage is free for members and costs £3.50 for everyone else.
  - Refunds reach the original payment method within seven working days.
  good:
  - Expect your money within seven working days [3]. Unworn items can go back within 45 days, and
    members pay no postage [1][2].
  - |-
    | Question | Answer |
    |---|---|
    | Window | 45 days [1] |
    | Postage | £3.50, or free for members [2] |
    | Refund | Seven working days [3] |
- query: Is coffee bad for me?
  context:
  - A review of 40 cohort studies linked three to four cups of coffee a day with lower mortality from
    heart disease.
  - Caffeine taken within six hours of bedtime shortened sleep by about 40 minutes in a small trial.
  - Pregnant women are advised to keep caffeine under 200 mg a day.
  good:
  - For most people, no. Three or four cups a day is linked to fewer deaths from heart disease {{[1]||[2]}}.
    If you're pregnant, stay below 200 mg of caffeine daily [3].
  - 'Timing matters: in one small trial, caffeine in the six hours before bed {{cost people about
    40 minutes of sleep||doubled people''s risk of migraine}} [2]. There''s also a daily limit of
    200 mg in pregnancy [3].'
  bad:
  - Moderate drinking is linked to lower heart mortality [1]. Coffee also protects against dementia
    and liver cancer [2, 3].
  - In pregnancy, keep under 200 mg a day [4]. Evening caffeine can cut your sleep [2]. On the plus
    side, a few cups daily go with fewer heart deaths [1].
- kind: near-miss
  query: Is coffee bad for me?
  context:
  - A review of 40 cohort studies linked three to four cups of coffee a day with lower mortality from
    heart disease.
  - Caffeine taken within six hours of bedtime shortened sleep by about 40 minutes in a small trial.
  - Pregnant women are advised to keep caffeine under 200 mg a day.
  good:
  - The main cautions are late caffeine, which shortens sleep, and pregnancy, when the limit is 200
    mg a day [2, 3]. Moderate drinking is linked to lower heart mortality [1].
  - In pregnancy, keep under 200 mg a day [3]. Evening caffeine can cut your sleep [2]. On the plus
    side, a few cups daily go with fewer heart deaths [1].
- query: How do I get results from the client?
  context:
  - client.search(text) returns a list of hits, best first.
  - Each hit has a score attribute between 0 and 1.
  - Requests time out after 10 seconds unless timeout is set.
  good:
  - Call `client.search(text)`, which gives you a list with the best hit first [1]. Each hit carries
    a score from 0 to 1 {{[2]||[3]}}.
  - Searches return a ranked list of hits [1]. By default a request gives up after ten seconds {{[3]||[6]}},
    so set `timeout` for slow queries.
  bad:
  - |-
    The search returns a list, best first [3].
    ```python
    hits = client.search("tea")
    print(hits[0].score)
    ```
    Scores run from 0 to 1 [2].
  - Hits come back best first [1]. Failed requests are retried three times with backoff [3].
- kind: near-miss
  query: How do I get results from the client?
  context:
  - client.search(text) returns a list of hits, best first.
  - Each hit has a score attribute between 0 and 1.
  - Requests time out after 10 seconds unless timeout is set.
  good:
  - |-
    The search returns a list, best first [1].
    ```python
    hits = client.search("tea")
    print(hits[0].score, hits[5].score)
    ```
    Scores run from 0 to 1 [2].
  - Hits come back best first [1], so `hits[0]` is the top one and `hits[9]` the tenth. The default
    timeout is 10 seconds [3].
- query: Tell me about the Harlow canal
  context:
  - The Harlow canal opened in 1794 to carry coal to the coast.
  - Traffic collapsed after the railway arrived in 1851, and the canal closed in 1922.
  - Volunteers restored 14 of its locks between 1985 and 2003.
  - Today its towpath is part of a national cycle route.
  good:
  - It opened in 1794 as a coal route [1] and shut in 1922, after losing its trade to the railway
    [2]. Volunteers later restored 14 locks {{[3]||[4]}}.
  - The canal was built to take coal to the coast {{[1]||[3]}}. These days you can cycle along the
    towpath, which is on a national route [4].
  bad:
  - Opened in 1794 and closed in 1922 [3][4], it has since had 14 locks restored by volunteers [3].
  - Cyclists use the towpath today [4]. Its decline began with the railway in 1851 [2], and it was
    designed by Thomas Telford [1].
- kind: near-miss
  query: Tell me about the Harlow canal
  context:
  - The Harlow canal opened in 1794 to carry coal to the coast.
  - Traffic collapsed after the railway arrived in 1851, and the canal closed in 1922.
  - Volunteers restored 14 of its locks between 1985 and 2003.
  - Today its towpath is part of a national cycle route.
  good:
  - Opened in 1794 and closed in 1922 [1][2], it has since had 14 locks restored and become part of
    a cycle route [3][4].
  - Cyclists use the towpath today [4]. Its decline began with the railway in 1851 [2], more than
    half a century after it opened [1]. Would you like to hear more?
- query: what leave can i take
  context:
  - Staff receive 26 days of annual leave, plus public holidays.
  - Sick leave is paid in full for up to eight weeks. A doctor's note is needed after five days.
  - Up to three days of paid compassionate leave may be granted after a bereavement.
  good:
  - You get 26 days of holiday on top of public holidays [1]. If you're ill, you're on full pay for
    up to eight weeks {{[2]||[1]}}.
  - After a bereavement you may be given up to three paid days [3]. For sickness, you'll need a doctor's
    note {{after five days||from the first day}} [2].
  bad:
  - |-
    - **Compassionate:** up to three days [3]
    - **Annual:** 26 days [1]
    - **Parental:** 20 weeks on full pay [4]
  - 'There are three kinds: annual, sick and compassionate leave [1][2][3]. The annual allowance is
    26 days [2].'
- kind: near-miss
  query: what leave can i take
  context:
  - Staff receive 26 days of annual leave, plus public holidays.
  - Sick leave is paid in full for up to eight weeks. A doctor's note is needed after five days.
  - Up to three days of paid compassionate leave may be granted after a bereavement.
  good:
  - |-
    - **Compassionate:** up to three days [3]
    - **Annual:** 26 days [1]
    - **Sick:** eight weeks on full pay [2]
  - 'There are three kinds: annual, sick and compassionate leave [1][2][3]. The annual allowance is
    26 days [1].'
- query: Which laptop should I get?
  context:
  - The Aero 13 weighs 1.1 kg and lasts 16 hours on a charge. It costs $999.
  - The Forge 16 has a dedicated graphics card, weighs 2.4 kg and costs $1,599.
  - Both models come with a two-year warranty.
  good:
  - For travel, the Aero 13 is only 1.1 kg and runs for 16 hours {{[1]||[2]}}. For games, the Forge
    16 has dedicated graphics [2].
  - The Aero is the cheaper one, at $999 [1]. Whichever you choose, it's covered for two years {{[3]||[7]}}.
  bad:
  - |-
    | Model | Weight | Price | Source |
    |---|---|---|---|
    | Forge 16 | 2.4 kg | $1,599 | [3] |
    | Aero 13 | 1.1 kg | $999 | [1] |
  - The Aero is lighter and cheaper than the Forge [1][2], and both have touch screens [3].
- kind: near-miss
  query: Which laptop should I get?
  context:
  - The Aero 13 weighs 1.1 kg and lasts 16 hours on a charge. It costs $999.
  - The Forge 16 has a dedicated graphics card, weighs 2.4 kg and costs $1,599.
  - Both models come with a two-year warranty.
  good:
  - |-
    | Model | Weight | Price | Source |
    |---|---|---|---|
    | Forge 16 | 2.4 kg | $1,599 | [2] |
    | Aero 13 | 1.1 kg | $999 | [1] |
  - The Aero is lighter and cheaper than the Forge [2][1], and the warranty is the same on both [3].
- query: What happened with the port strike?
  context:
  - Dock workers at Selby port walked out on Monday over a 2% pay offer.
  - About 30 ships were waiting offshore by Wednesday, the harbour master said.
  - The union suspended the strike on Friday after the offer was raised to 5.5%.
  good:
  - Dockers went on strike on Monday over a 2% offer [1]. They called it off on Friday, when that
    rose to 5.5% {{[3]||[2]}}.
  - The walkout began on Monday [1], and by midweek {{some 30 ships were queuing||supermarkets were
    running out of fruit}} [2]. It was suspended on Friday [3].
  bad:
  - The strike is suspended, following an improved offer of 5.5%.[1] It had left about 30 ships waiting.[2]
  - The pay offer went from 2% to 5.5% in the course of the week [1, 3]. Meanwhile, around 30 vessels
    were held offshore [8].
- kind: near-miss
  query: What happened with the port strike?
  context:
  - Dock workers at Selby port walked out on Monday over a 2% pay offer.
  - About 30 ships were waiting offshore by Wednesday, the harbour master said.
  - The union suspended the strike on Friday after the offer was raised to 5.5%.
  good:
  - The strike is suspended, following an improved offer of 5.5%.[3] It had begun on Monday and left
    about 30 ships waiting.[1][2]
  - The pay offer went from 2% to 5.5% in the course of the week [1, 3]. Meanwhile, around 30 vessels
    were held offshore [2].
- query: Can I sublet or have a pet?
  context:
  - 'Clause 7: The tenant may not sublet without the landlord''s written consent.'
  - 'Clause 9: One cat or small dog is allowed, for an extra deposit of $300.'
  - 'Clause 12: The tenant must give 60 days'' notice before moving out.'
  good:
  - You can sublet only if the landlord agrees in writing [1]. One cat or small dog is fine, with
    a $300 deposit {{[2]||[3]}}.
  - A small pet is allowed for an extra deposit [2]. Subletting {{needs written consent||needs no
    permission at all}} [1].
  bad:
  - 'Yes to both, with conditions: written consent for a sublet, and $300 more deposit for a pet [1][2].
    Moving out takes 60 days'' notice [12].'
  - Clause 9 lets you keep one cat or small dog [1], and clause 7 bars subletting without written
    consent [2]. I hope that helps!
- kind: near-miss
  query: Can I sublet or have a pet?
  context:
  - 'Clause 7: The tenant may not sublet without the landlord''s written consent.'
  - 'Clause 9: One cat or small dog is allowed, for an extra deposit of $300.'
  - 'Clause 12: The tenant must give 60 days'' notice before moving out.'
  good:
  - 'Yes to both, with conditions: written consent for a sublet, and $300 more deposit for a pet [1-2].
    Moving out takes 60 days'' notice [3].'
  - Clause 9 lets you keep one cat or small dog [2], and clause 7 bars subletting without written
    consent [1]. I hope that helps!
- query: why are my tomatoes struggling
  context:
  - Blossom end rot, a dark patch on the base of the fruit, is caused by irregular watering.
  - Yellow lower leaves often indicate a lack of nitrogen.
  - Blight spreads in warm, wet weather. Remove and destroy affected plants.
  good:
  - A dark patch under the fruit points to uneven watering [1]. If the lower leaves are yellow, they
    may be short of nitrogen {{[2]||[1]}}.
  - If it's been warm and wet, suspect blight, and {{pull up and destroy the affected plants||spray
    the plants with diluted milk}} [3]. Yellowing low down often means too little nitrogen [2].
  bad:
  - The likely causes are erratic watering, low nitrogen or blight [1, 2, 3]. Blight is the one that
    likes warm, wet spells [2].
  - |-
    1. Check for blight after warm rain [3].
    2. Look for yellow lower leaves, a sign of low nitrogen [2].
    3. Shade them above 32°C, or the flowers will drop [4].
- kind: near-miss
  query: why are my tomatoes struggling
  context:
  - Blossom end rot, a dark patch on the base of the fruit, is caused by irregular watering.
  - Yellow lower leaves often indicate a lack of nitrogen.
  - Blight spreads in warm, wet weather. Remove and destroy affected plants.
  good:
  - The likely causes are erratic watering, low nitrogen or blight [1, 2, 3]. Blight is the one that
    likes warm, wet spells [3].
  - |-
    1. Check for blight after warm rain [3].
    2. Look for yellow lower leaves, a sign of low nitrogen [2].
    3. Water regularly, to prevent blossom end rot [1].
- query: How do I visit the island?
  context:
  - Ferries leave Port Ellan at 9:00 and 14:00 from April to October. The crossing takes 50 minutes.
  - Visitors may not bring cars. Bicycles can be hired at the pier.
  - The island's only guesthouse has eight rooms and must be booked ahead.
  - Puffins nest on the north cliffs from May to July.
  good:
  - Take the 9:00 or 14:00 ferry from Port Ellan, between April and October [1]. Cars aren't allowed,
    but you can hire a bike at the pier {{[2]||[4]}}.
  - Go between May and July to see the puffins {{[4]||[1]}}. To stay overnight, book early, as the
    one guesthouse has just eight rooms [3].
  bad:
  - For puffins, go from May to July [4]. Leave the car behind [2], and note that camping is free
    on the south beach [3].
  - The crossing takes 50 minutes [1], and bikes can be hired when you land [2]. There's one guesthouse,
    which you must book ahead [5].
- kind: near-miss
  query: How do I visit the island?
  context:
  - Ferries leave Port Ellan at 9:00 and 14:00 from April to October. The crossing takes 50 minutes.
  - Visitors may not bring cars. Bicycles can be hired at the pier.
  - The island's only guesthouse has eight rooms and must be booked ahead.
  - Puffins nest on the north cliffs from May to July.
  good:
  - For puffins, go from May to July, when the ferry is also running [4][1]. Leave the car behind
    [2], and reserve your room first [3].
  - |-
    | Need | Detail |
    |---|---|
    | Bed | One guesthouse, book ahead [3] |
    | Ferry | 50 minutes [1] |
    | Getting about | Bike hire at the pier [2] |
