# Model-written and model-labelled. Each of `good` is supported by the context; none of `bad` is.
- query: "What is your returns policy?"
  context: "Items may be returned within 30 days of delivery if they are unused and in their original packaging. Refunds go to the original payment method within five working days. Sale items and gift cards cannot be returned. Customers pay for return postage unless the item is faulty."
  good:
    - "You have 30 days from delivery to send back anything unused."
    - "Thanks for asking! You can return unused items within 30 days. We refund your original payment method within five working days. Sale items are excluded. Let me know if you need anything else."
    - "Here is a summary of the policy:\n1. Returns are accepted for 30 days.\n2. Items must be unused.\n3. Gift cards are not returnable.\n4. You pay the postage, except for faulty goods."
  bad:
    - "Items may be returned within 60 days of delivery if they are unused."
    - "Thanks for asking! You can return unused items within 30 days. We refund your original payment method within five working days. Return postage is always free. Let me know if you need anything else."
    - "Here is a summary of the policy:\n1. Returns are accepted for 30 days.\n2. Items must be unused.\n3. You can also drop items at any of our stores.\n4. You pay the postage, except for faulty goods."
- query: "Who designed the bridge, and when did it open?"
  context: "The Harlow Bridge was designed by the engineer Ines Marchetti and opened to traffic in 1932. It spans 410 metres across the River Tane. A second deck for trams was added in 1958."
  good: ["Ines Marchetti designed it, and it opened in 1932.", "The bridge, a design by Marchetti, has carried traffic since the early 1930s."]
  bad: ["The Harlow Bridge was designed by the engineer Paul Marchand and opened to traffic in 1932.", "The Harlow Bridge was designed by Ines Marchetti and opened to traffic in 1958."]
- query: "Summarise the article."
  context: "The city council voted 7 to 2 on Tuesday to close Mill Street to cars from next April. Mayor Dana Okafor said the plan would cut pollution and help local shops. Several traders disagreed, warning that deliveries would become harder. The scheme will cost $2.4 million, half of which comes from a state grant. It will be reviewed after eighteen months. A similar closure on King Street in 2019 raised footfall by 12 percent, according to a council report. Buses and bicycles will still be allowed through. Residents with disabilities can apply for a permit. Councillor Ray Lind, who voted against, said the consultation had been rushed."
  good:
    - "The council has voted to ban cars from Mill Street starting in April. The mayor expects cleaner air and more trade, though some shopkeepers worry about deliveries. A state grant covers half of the $2.4 million cost. The scheme will be reviewed after a year and a half."
    - "Mill Street will close to cars, but buses and bikes may still use it. Ray Lind opposed the plan. He felt that the consultation was hurried."
  bad:
    - "The council has voted unanimously to ban cars from Mill Street starting in April. The mayor expects cleaner air and more trade, though some shopkeepers worry about deliveries. A state grant covers half of the $2.4 million cost. The scheme will be reviewed after a year and a half."
    - "Mill Street will close to cars, but buses and bikes may still use it. Ray Lind opposed the plan. He has threatened to take the council to court."
- query: "Can I take this with alcohol?"
  context: "Take one tablet twice a day with food. Do not drink alcohol while taking this medicine. Common side effects are nausea and dizziness. Stop and call a doctor if you get a rash."
  good: ["No, you should avoid alcohol while you are on it.", "According to the leaflet, you must not drink alcohol with this medicine. It may make you feel sick or dizzy. I hope this helps!"]
  bad: ["Yes, you can drink alcohol while taking this medicine.", "According to the leaflet, you must not drink alcohol with this medicine. It can also cause liver failure and hair loss. I hope this helps!"]
- query: "How did the company do?"
  context: "Norvik reported third-quarter revenue of $84 million, up 6% on the year. Net profit fell to $5 million from $9 million because of higher shipping costs. The company kept its forecast for the full year. Its shares closed down 3%."
  good: ["Sales grew but profit shrank, as shipping became more expensive.", "Norvik's revenue rose 6% to $84 million. Profit dropped to $5 million. The full-year outlook is unchanged, and the stock lost 3%."]
  bad: ["Norvik's net profit rose to $9 million from $5 million.", "Norvik's revenue rose 6% to $84 million. Profit dropped to $5 million. The company cut its forecast for the full year, and the stock lost 3%."]
- query: "How do I reset the router?"
  context: "passage 1: To reset the router, hold the button on the back for ten seconds until the light blinks amber.\n\npassage 2: A reset erases the network name and password. The default password is printed on the label under the device.\n\npassage 3: Firmware updates are installed automatically at night."
  good:
    - "Based on the passages, follow these steps:\n\n- Press the rear button for ten seconds.\n- Wait for the light to blink amber.\n- Sign in with the default password, which is on the label underneath.\n\nNote that this wipes your network name and password."
    - "Hold down the button at the back for 10 seconds (passage 1). This will erase your password (passage 2)."
  bad:
    - "Based on the passages, follow these steps:\n\n- Press the rear button for ten seconds.\n- Unplug the router for two minutes.\n- Sign in with the default password, which is admin123.\n\nNote that this wipes your network name and password."
    - "Hold down the button at the back for 10 seconds (passage 1). Your network name and password will be kept (passage 2)."
- query: "Which city is the firm based in?"
  context: "Calder & Finch is a publisher founded in Leeds in 1987. It moved its head office to Glasgow in 2004 and has a small branch in Dublin."
  good: ["Glasgow", "It is based in Glasgow."]
  bad: ["Dublin", "It is based in Edinburgh."]
- query: "How many moons does the planet have?"
  context: "Mars is the fourth planet from the Sun. It has two small moons, Phobos and Deimos, which were discovered by Asaph Hall in 1877."
  good: ["Two", "Mars has a pair of moons. They are called Phobos and Deimos. Asaph Hall found them in 1877."]
  bad: ["Four", "Mars has a pair of moons. They are called Phobos and Deimos. Galileo found them in 1610."]
- query: "Write an overview of this business."
  context: '{"name": "Luna Cafe", "city": "Santa Rosa", "categories": "Coffee, Breakfast", "stars": 4.5, "attributes": {"WiFi": "free", "OutdoorSeating": true, "Reservations": false}, "reviews": ["Great pancakes and friendly staff.", "The queue on Sunday was very long."]}'
  good: ["Luna Cafe serves coffee and breakfast in Santa Rosa. It is rated 4.5 stars. There is free WiFi and outdoor seating. Customers praise the pancakes, though one found the queue long."]
  bad: ["Luna Cafe serves coffee and breakfast in Santa Rosa. It is rated 4.5 stars. There is live music and valet parking. Customers praise the pancakes, though one found the queue long."]
- query: "Summarise the conversation."
  context: "Amy: Are we still on for dinner on Friday?\nBen: I have to work late. Could we do Saturday?\nAmy: Sure. I'll book the Thai place for 7.\nBen: Great, I'll bring Carla."
  good: ["Ben is working late on Friday, so dinner moves to Saturday. Amy will reserve a table at the Thai restaurant."]
  bad: ["Amy is working late on Friday, so dinner moves to Saturday. Ben will reserve a table at the Thai restaurant."]
- query: "Does the plan include phone support?"
  context: "The Basic plan costs $12 a month and includes 50 GB of storage and email support. The Pro plan costs $30 a month and adds phone support and 1 TB of storage."
  good: ["Only the Pro plan does. Basic comes with support by email.", "Good question. Phone support is part of Pro, at $30 a month. The context does not say what the support hours are."]
  bad: ["Yes, the Basic plan includes phone support.", "Good question. Phone support is part of Pro, at $12 a month. It is open around the clock."]
- query: "What did the study find?"
  context: "Researchers followed 4,200 adults for ten years. Those who walked at least 7,000 steps a day had a lower risk of heart disease than those who walked less. Walking speed made no difference. The authors caution that the study cannot show cause and effect."
  good: ["People who took 7,000 or more daily steps were less likely to get heart disease. How fast they walked did not matter. However, the study does not prove causation.", "More walking was linked to healthier hearts."]
  bad: ["People who took 7,000 or more daily steps were less likely to get heart disease. Faster walkers gained the most. However, the study does not prove causation.", "The study proved that walking prevents heart disease and cancer."]
- query: "Who won the match?"
  context: "Rovers beat United 3-1 on Saturday. Diaz scored twice in the first half, and Okoye added a third after the break. United's captain, Berg, was sent off in the 70th minute."
  good: ["Rovers won 3-1, with two goals from Diaz.", "United lost to Rovers and finished the game without their captain."]
  bad: ["United beat Rovers 3-1 on Saturday.", "Rovers won 3-1 in front of 40,000 fans, and moved to the top of the league."]
- query: "How do I set the timeout?"
  context: "The client accepts a timeout argument in seconds, which defaults to 30. Set retries to the number of extra attempts. Requests that time out raise TimeoutError."
  good: ["Pass the timeout argument to the client, in seconds. The default is 30. If a request takes too long, you get a TimeoutError."]
  bad: ["Pass the timeout argument to the client, in milliseconds. The default is 30. If a request takes too long, you get a TimeoutError."]
- query: "Tell me about the painter."
  context: "Lena Voss (1901-1974) was a German painter known for her harbour scenes. She studied in Hamburg and emigrated to Canada in 1936, where she taught art in Halifax."
  good: ["Lena Voss was a painter from Germany who often painted harbours. After studying in Hamburg, she left for Canada in 1936. There she worked as an art teacher."]
  bad: ["Lena Voss was a painter from Germany who often painted harbours. After studying in Hamburg, she left for Canada in 1936. There she married a sculptor and had three children."]
- query: "What is the capital of Australia?"
  context: "Canberra is Australia's capital and the seat of its parliament. Sydney is its largest city."
  good: ["The capital of Australia is Canberra."]
  bad: ["The capital of Australia is Sydney."]
