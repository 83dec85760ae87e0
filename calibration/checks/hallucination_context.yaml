# Model-written and model-labelled. Kept out of fitting and of every choice: only for measuring.
- {query: "When is check-in?", context: "Check-in is from 3 pm and check-out is by 11 am. Late check-out costs $25.", good: "You can check in from three in the afternoon.", bad: "Check-in is from 11 am."}
- {query: "Who leads the lab?", context: "The lab is led by Dr Sofia Reyes, and Tom Weller is its manager.", good: "Sofia Reyes", bad: "Tom Weller"}
- {query: "Is it waterproof?", context: "The watch resists splashes but must not be worn while swimming.", good: "It can handle splashes, but don't swim with it.", bad: "Yes, the watch can be worn while swimming."}
- {query: "How long is the trail?", context: "The Ridge Trail is 14 km long and climbs 600 metres. Dogs must be on a lead.", good: "It is 14 km long.", bad: "The Ridge Trail is 14 km long and has a cafe at the top."}
- {query: "What did the court decide?", context: "The appeals court overturned the fine against Delmar Ltd, ruling that the inspection had been unlawful.", good: "Delmar won its appeal because the inspection broke the law.", bad: "The appeals court upheld the fine against Delmar Ltd."}
- {query: "When was the school founded?", context: "Westfield School was founded in 1911 and moved to its present site in 1964.", good: "The school dates from 1911.", bad: "Westfield School was founded in 1964."}
- query: "Summarise the report."
  context: "A storm hit the north coast on Monday night, cutting power to about 30,000 homes. Winds reached 140 km/h at Cape Arden. No one was killed, but four people were treated for minor injuries. The ferry to Holm Island was cancelled, and the coast road was closed by fallen trees. The power company said that most homes would be reconnected by Wednesday, although remote farms may wait until the weekend. Schools in three districts stayed shut on Tuesday. The regional governor, Marta Ilves, visited the town of Brekke, where the roof of a sports hall was torn off, and promised emergency funds for repairs. Forecasters expect calmer weather for the rest of the week, but warned that rivers remain high. Insurers said it was too early to estimate the cost. The last storm of similar strength, in 2013, caused damage of around 90 million euros."
  good:
    - "A powerful storm left some 30,000 homes on the north coast without electricity. Four people were slightly hurt and nobody died. Ferries, a road and some schools were disrupted. Most homes should have power again by Wednesday. Governor Marta Ilves pledged money for repairs."
    - "Here is a summary:\nWinds of up to 140 km/h struck on Monday night. A sports hall in Brekke lost its roof. The cost is not yet known. Calmer weather is expected, though rivers are still high."
  bad:
    - "A powerful storm left some 30,000 homes on the north coast without electricity. Four people were killed. Ferries, a road and some schools were disrupted. Most homes should have power again by Wednesday. Governor Marta Ilves pledged money for repairs."
    - "Here is a summary:\nWinds of up to 140 km/h struck on Monday night. A sports hall in Brekke lost its roof. Insurers put the cost of Monday's storm at 90 million euros. Calmer weather is expected, though rivers are still high."
- query: "How do I care for a cast iron pan?"
  context: "passage 1: Wash cast iron by hand with hot water and a brush. A little soap is fine, but never put it in the dishwasher or leave it to soak.\n\npassage 2: Dry the pan straight away, ideally over low heat, as moisture causes rust. Then rub in a thin layer of vegetable oil.\n\npassage 3: To season a pan, coat it with oil and bake it upside down at 230 degrees for one hour. Rust can be scrubbed off with steel wool before seasoning again. Acidic foods such as tomatoes can strip the seasoning if simmered for a long time."
  good:
    - "To look after your pan:\n1. Hand wash it in hot water, and keep it out of the dishwasher.\n2. Dry it immediately to prevent rust.\n3. Apply a light coat of oil.\n4. If it rusts, scrub it with steel wool and season it again.\nI hope that helps!"
    - "Cast iron should not be soaked. It is seasoned by oiling it and baking it for an hour. Avoid simmering tomatoes in it for long, since acid can damage the seasoning."
  bad:
    - "To look after your pan:\n1. Hand wash it in hot water, and keep it out of the dishwasher.\n2. Dry it immediately to prevent rust.\n3. Store it with a paper towel in a cool cupboard.\n4. If it rusts, soak it in vinegar overnight.\nI hope that helps!"
    - "Cast iron should not be soaked. It is seasoned by oiling it and baking it for three hours. Avoid simmering tomatoes in it for long, since acid can damage the seasoning."
- query: "What leave do I get?"
  context: "Full-time staff get 25 days of paid leave a year, plus public holidays. Up to five unused days may be carried into the next year. Requests go to your line manager at least two weeks ahead. Sick leave is separate, and a doctor's note is needed after three days. Part-time staff get leave in proportion to their hours."
  good: "If you work full time, you have 25 paid days each year on top of public holidays. You can carry over five of them. Ask your manager a fortnight in advance. Time off sick does not count against this."
  bad: "If you work full time, you have 25 paid days each year on top of public holidays. You can carry over five of them. Any other unused days are paid out in December. Time off sick does not count against this."
- query: "Tell me about the phone."
  context: "The Aria 5 has a 6.1-inch screen, a 48-megapixel camera and a battery rated for 22 hours of video. It comes in black or green and starts at $549. There is no headphone jack, and the charger is sold separately."
  good: "The Aria 5 costs from $549. It offers a 6.1-inch display and a 48-megapixel camera. The battery plays video for 22 hours. You will need to buy a charger."
  bad: "The Aria 5 costs from $549. It offers a 6.1-inch display and a 48-megapixel camera. The battery plays video for 22 hours. A fast charger is included in the box."
