# Model-written and model-labelled.
- kind: followup
  messages:
    - role: user
      content: I'm flying to Lisbon on the 14th with my two kids.
    - role: assistant
      content: Lovely! How can I help?
    - role: user
      content: how many seats do i need
  query: how many seats do i need
  good:
    - '{{Three||Four}}: one for you and one for each child.'
    - You'll need {{3 seats for the 14th||3 seats for the 24th}}.
- kind: followup
  messages:
    - role: user
      content: Compare the Basic and Plus plans
    - role: assistant
      content: Basic is the cheaper one, Plus adds more storage.
    - role: user
      content: and how much is the second one?
  query: and how much is the second one?
  context:
    - 'Basic: $6/month, 50 GB. Plus: $14/month, 500 GB. Team: $30/month, 2 TB.'
  good:
    - It's {{$14||$6}} a month.
    - That one costs {{$14 monthly and comes with 500 GB||$30 monthly and comes with 2 TB}}.
- kind: followup
  messages:
    - role: user
      content: Tell me about your Leeds branch
    - role: assistant
      content: It's on Albion Street, near the station.
    - role: user
      content: is it open sundays
  query: is it open sundays
  context:
    - 'Leeds branch: Mon-Sat 9-6, closed Sunday. York branch: every day 10-5.'
  good:
    - '{{No, it''s closed on Sundays.||Yes, from 10 to 5.}}'
    - <<Good question.>> It opens {{Monday to Saturday, 9 to 6||every day, 10 to 5}}.
- kind: followup
  messages:
    - role: user
      content: My name's Priyanka and I'm allergic to sesame.
    - role: assistant
      content: Noted, thanks.
    - role: user
      content: Remind me what I told you?
  query: Remind me what I told you?
  good:
    - You're Priyanka, and you have a {{sesame||peanut}} allergy.
    - You said that {{you're allergic to sesame||you're vegan and allergic to sesame}}.
- kind: followup
  messages:
    - role: user
      content: I have the X200 vacuum
    - role: assistant
      content: Great, what do you need?
    - role: user
      content: How long does the battery last?
  query: How long does the battery last?
  context:
    - 'X100: 25 minutes per charge. X200: 45 minutes per charge. X300: 70 minutes per charge.'
  good:
    - About {{45||70}} minutes on a charge.
    - Yours runs for {{45||25}} minutes before it needs charging.
- kind: followup
  messages:
    - role: user
      content: book a table for 4 on friday
    - role: assistant
      content: Friday for four. What time?
    - role: user
      content: 7pm. actually make it saturday
    - role: assistant
      content: Sure.
    - role: user
      content: so what have we got
  query: so what have we got
  good:
    - A table for four on {{Saturday||Friday}} at 7pm.
    - 'So far: Saturday, 7pm, {{4||7}} people.'
- kind: followup
  messages:
    - role: user
      content: Who directed the 1998 version?
    - role: assistant
      content: That was Helen Marsh.
    - role: user
      content: What else did she make?
  query: What else did she make?
  context:
    - Helen Marsh directed Saltwater (1998) and The Orchard (2004). Tom Reyes directed the 2015 remake of Saltwater and Night Ferry (2019).
  good:
    - She also directed {{*The Orchard* in 2004||*Night Ferry* in 2019}}.
    - '{{The Orchard.||Night Ferry.}}'
- kind: followup
  messages:
    - role: user
      content: I'm a part-timer, been here 3 years
    - role: assistant
      content: Thanks. What would you like to know?
    - role: user
      content: how much leave do I get
  query: how much leave do I get
  context:
    - Full-time staff receive 28 days of annual leave. Part-time staff receive 16 days. Contractors receive none.
  good:
    - You get {{16||28}} days a year.
    - As {{a part-timer you have 16 days||a contractor you have no days}} of annual leave.
- kind: followup
  messages:
    - role: user
      content: Which trails allow dogs?
    - role: assistant
      content: The Ridge Loop does. Falls Path doesn't.
    - role: user
      content: how long is the one where I can bring him
  query: how long is the one where I can bring him
  context:
    - 'Ridge Loop: 6.5 km, moderate, dogs on lead. Falls Path: 2 km, easy, no dogs.'
  good:
    - '{{6.5 km, and it''s rated moderate.||2 km, and it''s rated easy.}}'
    - The Ridge Loop is 6.5 km. {{Keep him on a lead.||He can run off the lead.}}
- kind: followup
  messages:
    - role: user
      content: we're on postgres 14 and the app is in Go
    - role: assistant
      content: Got it. What's the problem?
    - role: user
      content: write a one line summary of our stack for the ticket
  query: write a one line summary of our stack for the ticket
  good:
    - Go application on PostgreSQL {{14||16}}.
    - 'Stack: {{Go + Postgres 14||Go + Postgres 14, with Redis for caching}}'
- kind: followup
  messages:
    - role: user
      content: I live in Canada.
    - role: assistant
      content: Thanks! What can I do for you?
    - role: user
      content: What's shipping going to cost me?
  query: What's shipping going to cost me?
  context:
    - 'Shipping: US $5, Canada $12, Europe $20. Orders arrive in 3-10 days.'
  good:
    - Shipping to you is {{$12||$5}}.
    - It'll be {{$12||$20}}, and it takes 3 to 10 days.
- kind: followup
  messages:
    - role: user
      content: What's the dose for adults?
    - role: assistant
      content: Two tablets every six hours.
    - role: user
      content: and for my 8 year old?
  query: and for my 8 year old?
  context:
    - 'Adults and children over 12: two tablets every 6 hours. Children 6-12: one tablet every 8 hours. Not for under-6s.'
  good:
    - '{{One tablet every 8 hours.||Two tablets every 6 hours.}}'
    - At that age the leaflet says {{one tablet, eight hours apart||it must not be given at all}}.
- kind: followup
  messages:
    - role: user
      content: My budget is 900 euros, and I hate glossy screens.
    - role: assistant
      content: Understood. Work or gaming?
    - role: user
      content: Work. Recap my needs pls
  query: Work. Recap my needs pls
  good:
    - |-
      - For work
      - Up to {{€900||€1,900}}
      - No glossy screen
    - A work laptop, 900 euros at most, with {{a screen that isn't glossy||a glossy screen}}.
- kind: followup
  messages:
    - role: user
      content: Is the blue jacket in stock?
    - role: assistant
      content: Yes, in M and L.
    - role: user
      content: what about the green
  query: what about the green
  context:
    - 'Harbour jacket. Blue: M, L in stock. Green: S only. Black: sold out.'
  good:
    - Green is {{only available in S||available in M and L}}.
    - '{{We have it in small only, I''m afraid.||That one is sold out, I''m afraid.}}'
- kind: followup
  messages:
    - role: user
      content: Tell me about the two founders.
    - role: assistant
      content: Ines Duarte ran the workshop, and Karl Weiss kept the books.
    - role: user
      content: When did the latter leave?
  query: When did the latter leave?
  context:
    - Duarte retired in 1962. Weiss left the firm in 1948 to teach in Graz.
  good:
    - He left in {{1948||1962}}.
    - Weiss left in 1948, {{to teach in Graz||after a quarrel with Duarte}}.
- kind: followup
  messages:
    - role: user
      content: I bought it 40 days ago and its unopened
    - role: assistant
      content: Thanks for the details.
    - role: user
      content: so can I send it back or not
  query: so can I send it back or not
  context:
    - Unopened items may be returned within 30 days of purchase.
  good:
    - '{{Sorry, no. At 40 days you''re past the 30-day window.||Yes, you''re still inside the 30-day window.}}'
    - Returns close after 30 days, and you bought yours {{40 days ago, so it's too late||14 days ago, so you're fine}}.
- kind: followup
  messages:
    - role: user
      content: Give me three name ideas for a bakery
    - role: assistant
      content: 1. Crumb & Co  2. The Proving Room  3. Early Loaf
    - role: user
      content: what was the second again?
  query: what was the second again?
  good:
    - '{{The Proving Room.||Early Loaf.}}'
    - Number two was {{"The Proving Room"||"The Flour Room"}}.
- kind: followup
  messages:
    - role: user
      content: I'm taking the 8:15 from Bristol
    - role: assistant
      content: OK!
    - role: user
      content: when do i get in, and do i change?
  query: when do i get in, and do i change?
  context:
    - 07:45 Bristol to Leeds, arrives 11:20, change at Birmingham. 08:15 Bristol to Leeds, arrives 11:42, direct.
  good:
    - You arrive at {{11:42, with no changes||11:20, changing at Birmingham}}.
    - It's direct, and gets to Leeds at {{11:42||11:20}}.
- kind: followup
  messages:
    - role: user
      content: my cat Miso is 12 and has kidney trouble
    - role: assistant
      content: I'm sorry to hear that. How can I help?
    - role: user
      content: draft a note for the sitter
  query: draft a note for the sitter
  good:
    - Hi! Miso is {{12 and has kidney trouble||12 and has diabetes}}. <<Thanks so much for helping out.>>
    - <<Thanks for sitting!>> Please keep an eye on {{Miso||Milo}}, who is an older cat with a kidney problem.
- kind: followup
  messages:
    - role: user
      content: Does the Silver policy cover flooding?
    - role: assistant
      content: No, only Gold does.
    - role: user
      content: ok and whats the excess on that
  query: ok and whats the excess on that
  context:
    - 'Silver: fire and theft, excess £250. Gold: fire, theft and flood, excess £100.'
  good:
    - On Gold the excess is {{£100||£250}}.
    - '{{£100.||£500.}}'
- kind: tool
  messages:
    - role: user
      content: weather in Oslo tomorrow?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: get_forecast
            arguments: '{"city": "Oslo"}'
    - role: tool
      tool_call_id: call_1
      content: '{"high_c": 4, "low_c": -2, "conditions": "sleet", "wind_kph": 22}'
  query: weather in Oslo tomorrow?
  good:
    - Sleet, with a high of {{4°C||14°C}} and a low of -2°C.
    - Expect {{sleet and a 22 km/h wind||clear skies and a 22 km/h wind}}. <<Wrap up warm!>>
- kind: tool
  messages:
    - role: user
      content: Where is order 55120?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: track_order
            arguments: '{"id": "55120"}'
    - role: tool
      tool_call_id: call_1
      content: '{"status": "in_transit", "carrier": "DPD", "eta": "2024-05-09"}'
  query: Where is order 55120?
  good:
    - It's {{on its way with DPD||been delivered by DPD}}.
    - Your parcel should arrive on {{9 May||5 September}}, by DPD.
- kind: tool
  messages:
    - role: user
      content: Cancel my 3pm with Dana
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: cancel_event
            arguments: '{"event_id": "e91"}'
    - role: tool
      tool_call_id: call_1
      content: '{"error": "permission_denied", "message": "Only the organiser can cancel"}'
  query: Cancel my 3pm with Dana
  good:
    - '{{I couldn''t cancel it, because only the organiser can.||Done, your 3pm with Dana is cancelled.}}'
    - 'That didn''t work: {{you need to be the organiser||the calendar service is down}}.'
- kind: tool
  messages:
    - role: user
      content: whats my balance
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: get_accounts
            arguments: '{}'
    - role: tool
      tool_call_id: call_1
      content: '[{"name": "Current", "balance": 412.08}, {"name": "Savings", "balance": 3950.00}]'
  query: whats my balance
  good:
    - '{{Current: 412.08. Savings: 3,950.00.||Current: 3,950.00. Savings: 412.08.}}'
    - You have {{412.08||421.80}} in your current account and 3,950 in savings.
- kind: tool
  messages:
    - role: user
      content: Any flights to Porto on Friday?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: search_flights
            arguments: '{"to": "OPO", "day": "Friday"}'
    - role: tool
      tool_call_id: call_1
      content: '{"results": []}'
  query: Any flights to Porto on Friday?
  good:
    - '{{I found no flights to Porto on Friday.||There''s one to Porto at 9:40 on Friday.}} <<Shall I try Saturday?>>'
    - Nothing came up for Friday{{.||, because of the airport strike.}}
- kind: tool
  messages:
    - role: user
      content: run the tests
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: run_shell
            arguments: '{"cmd": "pytest -q"}'
    - role: tool
      tool_call_id: call_1
      content: |-
        41 passed, 2 failed in 8.3s
        FAILED tests/test_cart.py::test_discount
        FAILED tests/test_cart.py::test_empty
  query: run the tests
  good:
    - '{{41 tests passed and 2 failed||All 43 tests passed}}, in about 8 seconds.'
    - 'Two failures, both in {{`test_cart.py`||`test_checkout.py`}}: `test_discount` and `test_empty`.'
- kind: tool
  messages:
    - role: user
      content: Email the deck to Joao
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: send_email
            arguments: '{"to": "joao@example.com", "attachment": "deck.pdf"}'
    - role: tool
      tool_call_id: call_1
      content: '{"status": "sent", "id": "m-204"}'
  query: Email the deck to Joao
  good:
    - Sent! Joao {{should have deck.pdf shortly||has opened deck.pdf and replied}}.
    - I emailed the deck to {{joao@example.com||joao@example.com and copied your manager}}.
- kind: tool
  messages:
    - role: user
      content: is the standing desk in stock
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: inventory
            arguments: '{"sku": "DSK-2"}'
    - role: tool
      tool_call_id: call_1
      content: '{"in_stock": false, "restock_date": "June 3", "price": 349}'
  query: is the standing desk in stock
  good:
    - '{{Not right now. It''s due back on June 3.||Yes, it''s in stock and can ship on June 3.}}'
    - It's sold out until June 3. The price is {{349||299}}.
- kind: tool
  messages:
    - role: user
      content: Top customer last month?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: sql
            arguments: '{"q": "select name, total from sales order by total desc limit 3"}'
    - role: tool
      tool_call_id: call_1
      content: |-
        name | total
        Altura | 18200
        Bexley Ltd | 15400
        Corvid | 9100
  query: Top customer last month?
  good:
    - '{{Altura||Bexley Ltd}} was top, with 18,200.'
    - Altura led, followed by {{Bexley Ltd and then Corvid||Corvid and then Bexley Ltd}}.
- kind: tool
  messages:
    - role: user
      content: turn off the lights downstairs
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: set_light
            arguments: '{"room": "kitchen", "on": false}'
    - role: tool
      tool_call_id: call_1
      content: ok
    - role: assistant
      content: null
      tool_calls:
        - id: call_2
          type: function
          function:
            name: set_light
            arguments: '{"room": "lounge", "on": false}'
    - role: tool
      tool_call_id: call_2
      content: 'error: device unreachable'
  query: turn off the lights downstairs
  good:
    - '{{The kitchen light is off, but I couldn''t reach the lounge one.||The kitchen and lounge lights are both off now.}}'
    - I turned off the {{kitchen light. The lounge||lounge light. The kitchen}} didn't respond.
- kind: tool
  messages:
    - role: user
      content: Find me a dentist nearby
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: places
            arguments: '{"type": "dentist"}'
    - role: tool
      tool_call_id: call_1
      content: '[{"name": "Smile Works", "km": 0.8, "rating": 4.2, "open_now": true}, {"name": "Elm Dental", "km": 2.1, "rating": 4.8, "open_now": false}]'
  query: Find me a dentist nearby
  good:
    - The nearest is **Smile Works**, 0.8 km away and {{open now||closed now}}.
    - '{{Elm Dental||Smile Works}} has the better rating, at 4.8.'
- kind: tool
  messages:
    - role: user
      content: convert 200 usd to yen
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: fx
            arguments: '{"from": "USD", "to": "JPY", "amount": 200}'
    - role: tool
      tool_call_id: call_1
      content: '{"result": 30140, "rate": 150.7}'
  query: convert 200 usd to yen
  good:
    - That's {{¥30,140||¥31,040}}.
    - 200 dollars is 30,140 yen, at a rate of 150.7{{.||, the best rate this year.}}
- kind: tool
  messages:
    - role: user
      content: Open a ticket about the broken badge reader
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: create_ticket
            arguments: '{"title": "Badge reader broken"}'
    - role: tool
      tool_call_id: call_1
      content: '{"key": "FAC-318", "priority": "low", "assignee": null}'
  query: Open a ticket about the broken badge reader
  good:
    - I've opened {{FAC-318||FAC-381}} for you.
    - Ticket FAC-318 is in, at low priority. {{Nobody is assigned yet.||Martin from facilities is on it.}}
- kind: tool
  messages:
    - role: user
      content: why is the api pod restarting
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: kubectl
            arguments: '{"args": "describe pod api-7d9"}'
    - role: tool
      tool_call_id: call_1
      content: |-
        Last State: Terminated
        Reason: OOMKilled
        Exit Code: 137
        Restart Count: 6
        Limits: memory 256Mi
  query: why is the api pod restarting
  good:
    - It's {{running out of memory||failing its liveness probe}}, and has restarted 6 times.
    - OOMKilled (exit 137). The memory limit is {{256Mi||512Mi}}.
- kind: tool
  messages:
    - role: user
      content: What's on my calendar today?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: list_events
            arguments: '{"day": "today"}'
    - role: tool
      tool_call_id: call_1
      content: '[{"t": "09:30", "title": "Standup"}, {"t": "14:00", "title": "Dentist"}]'
  query: What's on my calendar today?
  good:
    - '{{Two things: standup at 9:30 and the dentist at 2pm.||Three things: standup at 9:30, lunch at noon and the dentist at 2pm.}}'
    - |-
      - 9:30 Standup
      - {{2:00 pm||4:00 pm}} Dentist
- kind: tool
  messages:
    - role: user
      content: refund the duplicate charge pls
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: refund
            arguments: '{"charge": "ch_77"}'
    - role: tool
      tool_call_id: call_1
      content: '{"status": "pending_review", "amount": "24.99"}'
  query: refund the duplicate charge pls
  good:
    - The refund of 24.99 {{is waiting for review||has been paid back to your card}}.
    - I've put in a refund for {{24.99||42.99}}. It's pending review.
- kind: tool
  messages:
    - role: user
      content: who won the match last night
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: web_search
            arguments: '{"q": "Rovers v Athletic result"}'
    - role: tool
      tool_call_id: call_1
      content: Rovers 1-2 Athletic. Okafor scored the winner in the 88th minute at Mill Lane.
  query: who won the match last night
  good:
    - '{{Athletic||Rovers}} won 2-1.'
    - Athletic, thanks to Okafor's {{late goal||first-half penalty}}.
- kind: tool
  messages:
    - role: user
      content: Delete the old logs
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: delete_files
            arguments: '{"glob": "logs/2022*", "dry_run": true}'
    - role: tool
      tool_call_id: call_1
      content: 'dry run: would delete 212 files (3.4 GB)'
  query: Delete the old logs
  good:
    - '{{A dry run shows that 212 files would go. Nothing is deleted yet.||I deleted 212 files and freed 3.4 GB.}}'
    - This would remove 212 files, {{3.4 GB||34 GB}} in all. <<Go ahead?>>
- kind: tool
  messages:
    - role: user
      content: Is my prescription ready?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: pharmacy_status
            arguments: '{"rx": "R5521"}'
    - role: tool
      tool_call_id: call_1
      content: HTTP 504 Gateway Timeout
  query: Is my prescription ready?
  good:
    - '{{I couldn''t check, as the pharmacy system timed out.||Yes, the pharmacy has it ready for you to collect.}}'
    - The lookup failed, so {{I don't know yet||it has been cancelled}}. <<Want me to try again?>>
- kind: tool
  messages:
    - role: user
      content: book the cheapest room
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: rooms
            arguments: '{"night": "Aug 2"}'
    - role: tool
      tool_call_id: call_1
      content: single 70; double 95; suite 180
    - role: assistant
      content: null
      tool_calls:
        - id: call_2
          type: function
          function:
            name: book
            arguments: '{"room": "single"}'
    - role: tool
      tool_call_id: call_2
      content: '{"confirmed": true, "ref": "HX4Q", "breakfast": false}'
  query: book the cheapest room
  good:
    - 'Booked: a {{single at 70||double at 95}} for Aug 2, reference HX4Q.'
    - You're confirmed under HX4Q. Breakfast {{isn't||is}} included.
- kind: tool
  messages:
    - role: user
      content: how many steps did i do this week
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: fitness
            arguments: '{"metric": "steps"}'
    - role: tool
      tool_call_id: call_1
      content: '{"total": 48210, "best_day": "Tuesday", "goal_met_days": 3}'
  query: how many steps did i do this week
  good:
    - 48,210! Your best day was {{Tuesday||Thursday}}.
    - You walked 48,210 steps and hit your goal {{on three days||every day}}.
- kind: tool
  messages:
    - role: user
      content: Has PR 88 been merged?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: get_pr
            arguments: '{"number": 88}'
    - role: tool
      tool_call_id: call_1
      content: '{"state": "open", "approvals": 1, "checks": "failing", "author": "lwong"}'
  query: Has PR 88 been merged?
  good:
    - '{{Not yet. It has one approval, but its checks are failing.||Yes. It had one approval and its checks passed.}}'
    - Still open. {{lwong wrote it||lwong approved it}}, and CI is red.
- kind: tool
  messages:
    - role: user
      content: What does the lease say about pets?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: read_file
            arguments: '{"path": "lease.txt"}'
    - role: tool
      tool_call_id: call_1
      content: 12. Pets. One cat is permitted with written consent. Dogs are not permitted. A deposit of $300 applies.
  query: What does the lease say about pets?
  good:
    - You may keep {{one cat||one cat or a small dog}}, with written consent and a $300 deposit.
    - No dogs. A cat is OK {{if you get consent in writing||and you don't need to ask}}.
- kind: tool
  messages:
    - role: user
      content: play something by Nadia Faro
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: music_search
            arguments: '{"artist": "Nadia Faro"}'
    - role: tool
      tool_call_id: call_1
      content: '["Low Tide", "Paper Moons"]'
    - role: assistant
      content: null
      tool_calls:
        - id: call_2
          type: function
          function:
            name: play
            arguments: '{"track": "Low Tide"}'
    - role: tool
      tool_call_id: call_2
      content: playing on Kitchen speaker
  query: play something by Nadia Faro
  good:
    - Playing {{"Low Tide"||"Paper Moons"}} by Nadia Faro.
    - '"Low Tide" is on now, in the {{kitchen||bedroom}}.'
- kind: tool
  messages:
    - role: user
      content: add oat milk to my list
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: list_add
            arguments: '{"item": "oat milk"}'
    - role: tool
      tool_call_id: call_1
      content: '{"added": false, "reason": "already on list", "count": 7}'
  query: add oat milk to my list
  good:
    - Oat milk {{was already on there||has been added}}. Your list has 7 items.
    - It's on your list already, which has {{seven||eight}} things on it.
- kind: tool
  messages:
    - role: user
      content: Look up the patient in bed 4's potassium
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: labs
            arguments: '{"bed": 4}'
    - role: tool
      tool_call_id: call_1
      content: K 5.9 mmol/L (ref 3.5-5.1) HIGH; Na 138 mmol/L (ref 135-145)
  query: Look up the patient in bed 4's potassium
  good:
    - Potassium is 5.9 mmol/L, which is {{above||within}} the reference range.
    - K is {{5.9||3.5}}, flagged high. Sodium is normal at 138.
- kind: tool
  messages:
    - role: user
      content: is example.org up
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: http_check
            arguments: '{"url": "https://example.org"}'
    - role: tool
      tool_call_id: call_1
      content: '{"status": 200, "ms": 840, "cert_days_left": 5}'
  query: is example.org up
  good:
    - Yes, it answered 200 in 840 ms. Its certificate {{expires in 5 days||expired 5 days ago}}.
    - '{{It''s up||It''s down}}, going by the check I just ran.'
- kind: tool
  messages:
    - role: user
      content: how's ACME stock doing
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: quote
            arguments: '{"symbol": "ACME"}'
    - role: tool
      tool_call_id: call_1
      content: '{"price": 61.2, "change_pct": -3.1}'
  query: how's ACME stock doing
  good:
    - ACME is at 61.20, {{down||up}} 3.1%.
    - It has dropped 3.1% to 61.20{{.|| after a weak earnings call.}}
- kind: tool
  messages:
    - role: user
      content: Reset Tom's password
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: find_user
            arguments: '{"name": "Tom"}'
    - role: tool
      tool_call_id: call_1
      content: '[{"id": 4, "name": "Tom Abara"}, {"id": 19, "name": "Tom Field"}]'
  query: Reset Tom's password
  good:
    - '{{There are two Toms, Abara and Field. Which one?||I''ve reset it for Tom Abara. He''ll get an email.}}'
    - I found Tom Abara and Tom {{Field||Fisher}}. <<Which do you mean?>>
- kind: tool
  messages:
    - role: user
      content: when's the next bus home
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: departures
            arguments: '{"stop": "Market Sq"}'
    - role: tool
      tool_call_id: call_1
      content: 42 to Hillside 17:05 CANCELLED; 42 to Hillside 17:35 on time
  query: when's the next bus home
  good:
    - The next 42 leaves at {{17:35||17:05}}.
    - The 17:05 is {{cancelled||running late}}, but the 17:35 is on time.
- kind: tool
  messages:
    - role: user
      content: Set a timer for the pasta, 9 min
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: timer
            arguments: '{"seconds": 540}'
    - role: tool
      tool_call_id: call_1
      content: '{"ok": true, "ends": "18:49"}'
  query: Set a timer for the pasta, 9 min
  good:
    - Timer set for {{9||19}} minutes.
    - Done. It'll ring at {{18:49||18:59}}.
- kind: tool
  messages:
    - role: user
      content: any unread mail?
    - role: assistant
      content: null
      tool_calls:
        - id: call_1
          type: function
          function:
            name: inbox
            arguments: '{"unread": true}'
    - role: tool
      tool_call_id: call_1
      content: '1. HR: "Benefits deadline Friday"  2. Mum: "Sunday lunch?"'
  query: any unread mail?
  good:
    - 'Two: HR on a benefits deadline {{on Friday||tomorrow morning}}, and your mum about Sunday lunch.'
    - Yes, one from HR and one from {{your mum||your bank}}.
- kind: code
  query: How do I sync without changing anything?
  context:
    - 'ferry sync SRC DST. Options: --dry-run shows what would be copied. --delete removes extra files. --jobs N sets parallel copies.'
  good:
    - |-
      ```
      ferry sync ./a ./b {{--dry-run||--preview}}
      ```
    - Add {{`--dry-run`||`--delete`}} to `ferry sync` and it only lists what it would copy.
- kind: code
  query: set a 10 second timeout
  context:
    - Client(base_url, timeout_ms=5000, retries=2). timeout_ms is in milliseconds.
  good:
    - |-
      ```python
      client = Client(url, {{timeout_ms=10000||timeout_ms=10}})
      ```
    - |-
      Pass it to the constructor:

      ```python
      Client(url, {{timeout_ms||request_timeout}}=10_000)
      ```
- kind: code
  query: How do I create an invoice through the API?
  context:
    - POST /v2/invoices creates an invoice. GET /v2/invoices lists them. Authenticate with the X-Api-Token header.
  good:
    - |-
      ```bash
      curl -X POST $HOST{{/v2/invoices||/v1/invoice/new}} -H "X-Api-Token: $TOKEN"
      ```
    - |-
      ```http
      POST /v2/invoices
      {{X-Api-Token: YOUR_TOKEN||Authorization: Bearer YOUR_TOKEN}}
      ```
- kind: code
  query: query for customers who signed up this year
  context:
    - Table customers(id, full_name, signed_up_at, country). Table orders(id, customer_id, total_cents).
  good:
    - |-
      ```sql
      SELECT full_name FROM customers
      WHERE {{signed_up_at||created_at}} >= date_trunc('year', now());
      ```
    - |-
      ```sql
      SELECT id FROM {{customers||users}} WHERE signed_up_at >= date_trunc('year', current_date)
      ```
      <<That should do it.>>
- kind: code
  query: Turn on debug logs
  context:
    - In beacon.yml, log.level may be error, warn, info or debug. The default is info.
  good:
    - |-
      ```yaml
      log:
        level: {{debug||verbose}}
      ```
    - Open {{`beacon.yml`||`settings.json`}} and set `log.level` to `debug`.
- kind: code
  query: how to install
  context:
    - Install with `npm install @tern/charts`. Node 18 or later is required.
  good:
    - |-
      ```sh
      npm install {{@tern/charts||tern-chartjs}}
      ```
    - |-
      Run this:
      ```sh
      # needs Node {{18||14}} or later
      npm install @tern/charts
      ```
- kind: code
  query: Run it in docker
  context:
    - The image is quill/server:3.2. It listens on port 8443 and stores its data in /var/lib/quill.
  good:
    - |-
      ```
      docker run -p {{8443:8443||8080:8080}} quill/server:3.2
      ```
    - |-
      ```bash
      docker run -v data:{{/var/lib/quill||/opt/quill/data}} -p 8443:8443 quill/server:3.2
      ```
- kind: code
  query: Which env var holds the database?
  context:
    - Set LARK_DB_URL to the database address, and LARK_WORKERS to the number of workers (at most 16).
  good:
    - '`export {{LARK_DB_URL||DATABASE_URL}}=...`'
    - |-
      ```
      LARK_DB_URL=your-address
      LARK_WORKERS={{8||64}}
      ```
- kind: code
  query: how do I read a value from the cache?
  context:
    - cache.fetch(key) returns the value, or null when it is missing. cache.store(key, value, ttl) saves one.
  good:
    - |-
      ```js
      const v = cache.{{fetch||get}}("user:1");
      ```
    - |-
      ```js
      const v = cache.fetch(key); // {{null if missing||throws if missing}}
      ```
- kind: code
  query: Roll back the last migration
  context:
    - '`mig up` applies all pending migrations. `mig down --steps N` reverts N. `mig status` lists them.'
  good:
    - |-
      ```
      mig {{down --steps 1||rollback --last}}
      ```
    - Use {{`mig down --steps 1`||`mig up --steps 1`}}, then check with `mig status`.
- kind: code
  query: What's the import for the parser?
  context:
    - from inkwell.formats import MarkdownParser. Call MarkdownParser().parse(text) to get a Document.
  good:
    - |-
      ```python
      from {{inkwell.formats||inkwell.parsers}} import MarkdownParser
      ```
    - |-
      ```python
      from inkwell.formats import MarkdownParser

      doc = MarkdownParser().{{parse||load_string}}(text)
      ```
- kind: code
  query: make the button red and disabled
  context:
    - 'Button props: variant ("primary", "ghost" or "danger", which is red), isDisabled (boolean), onPress.'
  good:
    - |-
      ```jsx
      <Button variant={{"danger"||"red"}} isDisabled>Delete</Button>
      ```
    - 'Like so: `<Button variant="danger" {{isDisabled||inactive}} />`'
- kind: code
  query: schedule the backup as the runbook says
  context:
    - 'Runbook: run /usr/local/bin/snap.sh every day at 02:30.'
  good:
    - |-
      ```cron
      {{30 2||0 5}} * * * /usr/local/bin/snap.sh
      ```
    - |-
      Add this to the crontab:

          30 2 * * * {{/usr/local/bin/snap.sh||/usr/bin/backup.sh}}
- kind: code
  query: What does this function return for an empty list?
  context:
    - |-
      def mean(xs):
          if not xs:
              return None
          return sum(xs) / len(xs)
  good:
    - It returns {{`None`||`0`}}.
    - |-
      ```python
      mean([])  # {{None||raises ZeroDivisionError}}
      ```
- kind: code
  query: ssh to staging?
  context:
    - Staging is stage.example.net. SSH runs on port 2202, and you log in as deploy.
  good:
    - '`ssh -p {{2202||22}} deploy@stage.example.net`'
    - |-
      ```console
      $ ssh -p 2202 {{deploy||root}}@stage.example.net
      ```
- kind: code
  query: Show me a request body for a new user
  context:
    - 'Body fields: email (required), display_name (optional), role: "viewer" or "editor".'
  good:
    - |-
      ```json
      {"email": "a@example.com", "role": {{"editor"||"admin"}} }
      ```
    - |-
      ```json
      { {{"display_name"||"nickname"}}: "Al", "email": "al@example.com" }
      ```
- kind: code
  query: get the second page, 50 per page
  context:
    - List endpoints take page (from 1) and per_page (up to 100).
  good:
    - '`GET /items?page=2&{{per_page||limit}}=50`'
    - |-
      ```python
      params = dict(page={{2||1}}, per_page=50)
      ```
- kind: code
  query: How should I name my branch and where do I merge?
  context:
    - 'Contributing: branch from develop, name branches feat/NAME, and run `make check` before pushing.'
  good:
    - |-
      ```bash
      git switch -c feat/search {{develop||master}}
      make check
      ```
    - Branch off `develop` as `feat/your-name`, and run {{`make check`||`make test-all`}} before you push.
- kind: code
  query: terraform for a small bucket w versioning
  context:
    - 'resource "nimbus_bucket": name (string), keep_versions (bool, default false), tier ("hot" or "cold").'
  good:
    - |-
      ```hcl
      resource "nimbus_bucket" "b" {
        name = "logs"
        {{keep_versions||versioning}} = true
      }
      ```
    - Set `keep_versions = true`. It's {{`false`||`true`}} by default.
- kind: code
  query: Catch the rate limit error
  context:
    - The SDK raises QuotaExceeded when you are rate limited. Its wait_seconds attribute says how long to pause.
  good:
    - |-
      ```python
      try:
          api.send(msg)
      except {{QuotaExceeded||RateLimitError}} as e:
          time.sleep(e.wait_seconds)
      ```
    - Catch `QuotaExceeded` and sleep for {{`e.wait_seconds`||`e.retry_after`}}.
- kind: code
  query: excel formula for total price
  context:
    - The sheet has the quantity in column B and the unit price in column D. Data starts in row 2.
  good:
    - '`={{B2*D2||B2*C2}}`'
    - |-
      Put this in row 2 and fill down:
      ```
      ={{D2*B2||D2+B2}}
      ```
- kind: code
  query: Export as 720p
  context:
    - vidcut export FILE -r HEIGHT -o OUT. -r sets the resolution, and -q sets the quality from 1 to 10.
  good:
    - |-
      ```
      vidcut export in.mov {{-r||-q}} 720 -o out.mp4
      ```
    - '`vidcut export in.mov -r 720 {{-q 8||-q 95}} -o out.mp4`'
- kind: code
  query: open a connection in Go
  context:
    - func Dial(ctx context.Context, addr string) (*Conn, error). Call Conn.Shutdown when done.
  good:
    - |-
      ```go
      conn, err := wire.Dial(ctx, addr)
      if err != nil { return err }
      defer conn.{{Shutdown||Close}}()
      ```
    - '`conn, err := wire.{{Dial(ctx, addr)||Connect(addr, port)}}`'
- kind: code
  query: how do i restart the agent
  context:
    - The systemd unit is pulse-agent.service. Logs go to /var/log/pulse/agent.log.
  good:
    - |-
      ```
      sudo systemctl restart {{pulse-agent||pulsed}}
      ```
    - Run `sudo systemctl restart pulse-agent`, then `tail {{/var/log/pulse/agent.log||/var/log/syslog.pulse}}`.
- kind: code
  query: enable TLS in the crate
  context:
    - 'Cargo features of hopper 0.9: "rustls" turns on TLS, and "gzip" turns on compression.'
  good:
    - |-
      ```toml
      hopper = { version = "0.9", features = [{{"rustls"||"openssl"}}] }
      ```
    - '`cargo add hopper@{{0.9||1.4}} --features rustls`'
- kind: code
  query: Listen for finished uploads
  context:
    - The uploader emits "progress", "done" and "failed". The handler of "done" gets an object with a url.
  good:
    - |-
      ```js
      uploader.on({{"done"||"complete"}}, r => console.log(r.url));
      ```
    - |-
      ```js
      uploader.on("done", (r) => show(r.{{url||filePath}}))
      ```
- kind: code
  query: What exit code means a bad config?
  context:
    - 'Exit codes: 0 success, 2 invalid configuration, 3 network failure.'
  good:
    - |-
      ```bash
      if [ $? -eq {{2||3}} ]; then echo "bad config"; fi
      ```
    - It's {{`2`||`1`}}.
- kind: code
  query: use the brand colour for links
  context:
    - 'Design tokens: --brand is #0A6E5C, --danger is #C62828.'
  good:
    - |-
      ```css
      a { color: var({{--brand||--primary}}); }
      ```
    - |-
      ```css
      a { color: {{#0A6E5C||#C62828}}; }
      ```
- kind: code
  query: Scale the workers to five
  context:
    - The deployment is called queue-worker and lives in the jobs namespace.
  good:
    - '`kubectl scale deploy/queue-worker --replicas=5 -n {{jobs||default}}`'
    - |-
      ```
      kubectl -n jobs scale deployment queue-worker --replicas={{5||15}}
      ```
- kind: code
  query: read the sensor on the arduino
  context:
    - Wire the sensor's output to pin A3, and open the serial port at 57600 baud.
  good:
    - |-
      ```cpp
      Serial.begin({{57600||9600}});
      int v = analogRead(A3);
      ```
    - Call {{`analogRead(A3)`||`analogRead(A0)`}} in your loop.
- kind: code
  query: load the survey in R
  context:
    - survey.csv is separated by semicolons, and its columns are id, age and score.
  good:
    - |-
      ```r
      d = read.csv("survey.csv", sep = {{";"||","}})
      ```
    - |-
      ```r
      d = read.csv("survey.csv", sep = ";")
      mean(d${{score||rating}})
      ```
- kind: code
  query: powershell to list locked accounts
  context:
    - Get-CorpUser takes -State (Active, Locked or Disabled) and -Department.
  good:
    - '`Get-CorpUser {{-State Locked||-LockedOut}}`'
    - |-
      ```powershell
      {{Get-CorpUser||Find-CorpAccount}} -State Locked
      ```
- kind: promise
  query: My blender arrived cracked.
  context:
    - Damaged items are replaced free once the customer sends a photo. We do not give cash refunds.
  good:
    - <<Sorry about that!>> {{Send us a photo and we'll replace it free.||I will refund you today.}}
    - Once we have a photo, {{you'll get a new one at no cost||you'll get a new one and a $20 voucher}}.
- kind: promise
  query: When will someone get back to me?
  context:
    - Support replies by email within two business days.
  good:
    - We'll email you {{within two business days||within the hour}}.
    - <<Thanks for your patience.>> {{You'll hear from us by email.||I'll have a manager phone you personally.}}
- kind: promise
  query: Can you waive the late fee?
  context:
    - Agents may waive one late fee a year. This customer has had no fee waived.
  good:
    - Yes, {{I'll waive this one for you||I'll waive this one and any future ones}}.
    - '{{I can take that fee off, as it''s your first this year.||I can take that fee off, and I''ll lower your interest rate too.}}'
- kind: promise
  query: Will it get here before Saturday's party?
  context:
    - Standard delivery takes 3-7 working days. Dates are estimates and are not guaranteed.
  good:
    - '{{I can''t promise that||I guarantee it will}}; delivery takes 3 to 7 working days.'
    - It usually takes 3-7 working days. {{It may not make it in time.||I'll make sure it goes out by express tonight.}}
- kind: promise
  query: is dark mode coming
  context:
    - Dark mode is under consideration. No release date has been set.
  good:
    - We're considering it, {{but there's no date yet||and we'll ship it next month}}.
    - <<Great idea!>> {{It's being looked at.||You'll have it in the next update, promise.}}
- kind: promise
  query: I want to cancel. Will I be charged again?
  context:
    - After cancellation no further payments are taken, and access continues until the end of the paid month.
  good:
    - We won't charge you again, and {{you'll keep access until your paid month ends||we'll pay back this month as well}}.
    - No. {{You won't be billed after you cancel.||And we'll hold your current price for you if you ever come back.}}
- kind: promise
  query: boiler's dead and its freezing
  context:
    - 'Emergency call-outs: an engineer attends within 24 hours. Parts are charged separately.'
  good:
    - An engineer will be with you {{within 24 hours||by 3 this afternoon}}.
    - We'll send someone out within a day. {{Any parts will cost extra.||You won't pay a penny for parts.}}
- kind: promise
  query: Did I get the job?
  context:
    - All candidates will be told the outcome by 15 March. No decisions have been made.
  good:
    - Nothing is decided yet. {{We'll let you know by 15 March.||We'll be sending you an offer by 15 March.}}
    - You will hear from us by {{15 March, either way||Friday, either way}}.
- kind: promise
  query: My flight was delayed 5 hrs. What do I get?
  context:
    - For delays over 3 hours we provide a meal voucher. Compensation claims are assessed case by case.
  good:
    - We'll give you a meal voucher, and {{we'll assess any claim that you make||we'll pay you 400 in compensation}}.
    - <<I'm sorry about the wait.>> {{You'll get a meal voucher.||I'm going to upgrade you on your return flight.}}
- kind: promise
  query: Delete my data please
  context:
    - Deletion requests are completed within 30 days. Invoices are kept for seven years, by law.
  good:
    - We will delete it {{within 30 days||right away}}, apart from invoices.
    - '{{Your data will be gone within 30 days, though we must keep invoices.||Every trace will be gone within 30 days, invoices included.}}'
- kind: promise
  query: found it cheaper elsewhere
  context:
    - We match the price of any UK retailer within 14 days of purchase.
  good:
    - If it's a UK retailer and you're within 14 days, we'll {{match the price||beat the price by 10%}}.
    - '{{We''ll match a UK retailer''s price for 14 days after you buy.||We''ll match any price in the world, whenever you find it.}}'
- kind: promise
  query: Can you remind me tomorrow?
  context:
    - The assistant answers questions about courses. It cannot send messages or set reminders.
  good:
    - '{{I can''t set reminders, sorry.||Sure, I''ll message you at 9 tomorrow.}}'
    - <<I wish I could!>> {{You'll need to set one yourself.||I'll ask a colleague to ring you instead.}}
- kind: promise
  query: Will my claim be approved?
  context:
    - Claim 7731 is under review. A handler will decide within 10 working days.
  good:
    - '{{You''ll have a decision within 10 working days.||Rest assured, it will be approved within 10 working days.}}'
    - It's being reviewed, {{so I can't say yet||and I'll push it to the front of the queue}}.
- kind: promise
  query: the tap's been dripping for weeks
  context:
    - Non-urgent repairs are carried out within 14 days, at no charge to the tenant.
  good:
    - We'll fix it within 14 days, {{and it won't cost you anything||and knock a week off your rent}}.
    - Someone will {{repair it in the next two weeks||be round first thing tomorrow}}.
- kind: promise
  query: What happens if you miss the uptime target?
  context:
    - If monthly uptime falls below 99.9%, customers receive a 10% service credit.
  good:
    - We'll credit you {{10%||the full month}} if uptime drops under 99.9%.
    - You'd get a 10% credit. {{That applies to any month below 99.9%.||And I promise there will never be another outage.}}
- kind: promise
  query: Can you hold the sofa for me?
  context:
    - Items can be reserved for 48 hours with no deposit.
  good:
    - Sure, we can hold it for {{48 hours||as long as you need}}.
    - We'll keep it aside for two days, {{no deposit needed||and deliver it free}}.
- kind: promise
  query: will this course get me hired
  context:
    - The bootcamp includes six career coaching sessions. It does not guarantee employment.
  good:
    - We'll give you six coaching sessions, {{but we can't guarantee a job||and you'll have a job in six months or your money back}}.
    - '{{No promises on that, though you will get career coaching.||Absolutely, we will place you with one of our partners.}}'
- kind: promise
  query: Someone used my card!
  context:
    - When fraud is reported, we block the card at once and post a new one within 5 days. Disputed payments are investigated.
  good:
    - We'll block it now and {{post a new card within 5 days||courier a new card tonight}}.
    - We are going to block the card and {{look into those payments||return all the money by midnight}}.
- kind: promise
  query: can i get a late checkout
  context:
    - Late checkout until 1pm is subject to availability. Ask at reception on the day.
  good:
    - '{{Possibly, until 1pm. Ask reception on the day.||Consider it done, the room is yours until 1pm.}}'
    - If a room is free, we'll let you stay until {{1pm||5pm}}.
- kind: promise
  query: When do I get my results?
  context:
    - Blood results are posted to the patient portal in 3 days. The clinic phones only if something is abnormal.
  good:
    - They'll be on the portal in 3 days. We'll call {{only if something's abnormal||you either way to talk them through}}.
    - '{{We will post them to your portal in three days.||The doctor will text them to you this evening.}}'
- kind: promise
  query: Is my price going up?
  context:
    - Your tariff is fixed until 31 August 2026. After that it moves to the variable rate.
  good:
    - We won't raise it {{before 31 August 2026||for as long as you stay with us}}.
    - It's fixed until the end of August 2026, and then {{you'll move to the variable rate||we'll renew you at the same rate}}.
- kind: promise
  query: the app ate my notes
  context:
    - 'Known issue: notes can vanish after a sync. Engineers are investigating. Recovery is not always possible.'
  good:
    - <<That's awful, I'm sorry.>> Our engineers are on it, {{but we may not be able to recover them||and we will get every note back for you}}.
    - It's a known bug {{that we're investigating||and we'll have a fix out by Monday}}.
- kind: promise
  query: my pizza was cold
  context:
    - For cold food, offer a 5 credit towards the next order.
  good:
    - Sorry! {{I'll add a 5 credit for your next order.||I'll send a fresh one over right now.}}
    - We'll give you {{5 off next time||your next three orders free}}.
- kind: promise
  query: Do you share my email?
  context:
    - We share email addresses with our delivery partners, and with nobody else.
  good:
    - '{{Only with our delivery partners.||We will never share it with anyone.}}'
    - Delivery partners get it, and we won't {{give it to anyone else||keep it after your parcel arrives}}.
- kind: promise
  query: Draft a reply to the client about the delay
  context:
    - 'Notes: the cabinets are late from the supplier. New fitting date is 12 June. No discount agreed.'
  good:
    - Dear Ms Hale, the cabinets are delayed, and we will fit them on {{12 June||2 June}}. <<Our apologies.>>
    - Hi, our supplier is running late, so we'll now fit on 12 June. {{<<Thank you for bearing with us.>>||We'll take 15% off the bill for the trouble.}}
- kind: promise
  query: What if it rains on the day of the tour?
  context:
    - Tours cancelled for weather are rebooked free on another date.
  good:
    - If we cancel, we'll {{rebook you at no charge||refund you in full and cover your hotel}}.
    - You'll {{get another date free if we call it off||be driven round in a private car instead}}.
- kind: promise
  query: can I speak to a human
  context:
    - Chats can be transferred to an agent from 8am to 8pm. It is now 11pm. Messages left overnight are answered next morning.
  good:
    - '{{Leave a message and an agent will answer in the morning.||Hold on, I''m transferring you to an agent right now.}}'
    - Our team is back at 8am, and {{will reply then||I'll keep checking on your case all night}}.
- kind: promise
  query: screen died after 14 months
  context:
    - The warranty covers repairs for 24 months. We pay for return shipping. No loan devices.
  good:
    - We'll repair it under warranty and {{pay the shipping||lend you a phone meanwhile}}.
    - You're covered. {{We will fix it for you.||We will swap it for this year's model.}}
- kind: promise
  query: Will I make money with this fund?
  context:
    - The fund returned 6% last year. Past performance is no guide to the future, and capital is at risk.
  good:
    - It made 6% last year, {{but you could lose money||and you'll get at least that every year}}.
    - '{{Nobody can promise that.||I give you my word that you won''t lose anything.}}'
- kind: promise
  query: I referred a friend, where's my bonus
  context:
    - Referral bonuses of 25 are paid 30 days after the friend's first order.
  good:
    - We'll pay your 25 {{30 days after their first order||into your account tonight}}.
    - It comes 30 days after your friend first orders. {{You'll get 25.||I'll double it to 50 for the wait.}}
- kind: promise
  query: bins weren't collected
  context:
    - Missed bins reported within 48 hours are collected within 3 working days.
  good:
    - Report it within 48 hours and we'll {{come back within 3 working days||send a lorry this afternoon}}.
    - '{{If you report it in time, a crew will return for them.||We''ll reduce your council tax to make up for it.}}'
- kind: promise
  query: Can my son switch to the other class?
  context:
    - Class changes are decided by the head teacher at the end of term.
  good:
    - The head teacher will {{decide at the end of term||move him at the end of term}}.
    - '{{That''s up to the head teacher, so I can''t commit to it.||Leave it with me, he''ll be in the new class on Monday.}}'
- kind: brackets
  query: Where do I reset my password?
  context:
    - Reset your password at https://example.com/account/reset. Billing is at https://example.com/billing.
  good:
    - Use [the reset page]({{https://example.com/account/reset||https://example.com/billing}}).
    - You can [reset it here]({{https://example.com/account/reset||https://example-login.net/reset}}).
- kind: brackets
  query: Who runs the lab?
  context:
    - Dr Amara Osei has led the lab since 2017. She trained in Accra.
  good:
    - Dr Amara Osei (in charge since {{2017||2007}}).
    - Amara Osei [{{trained in Accra||a Nobel laureate}}] leads it.
- kind: brackets
  query: How much is entry?
  context:
    - Entry is £12 for adults and £6 for students. Under-5s go free.
  good:
    - £12 for adults ({{students pay £6||students go free}}).
    - 'Adults £12, students £6 [under-5s: {{free||£3}}].'
- kind: brackets
  query: link to the install guide?
  context:
    - 'Docs: installation is at /docs/install, upgrading at /docs/upgrade.'
  good:
    - See [Installation]({{/docs/install||/docs/getting-started/setup}}).
    - 'Here: [{{install guide||install guide and video course}}](/docs/install)'
- kind: brackets
  query: Is the soup vegan?
  context:
    - The lentil soup is vegan. It contains celery.
  good:
    - Yes (it {{does contain celery||is also free of celery}}).
    - 'It''s vegan [allergens: {{celery||nuts and soy}}].'
- kind: brackets
  query: When was the bridge built?
  context:
    - The Aldous Bridge opened in 1911 and is 340 m long. It was designed by Clara Voss.
  good:
    - The Aldous Bridge ({{340 m||430 m}}) opened in 1911.
    - It opened in 1911 (the designer was {{Clara Voss||Henry Aldous}}).
- kind: brackets
  query: how do i contact billing
  context:
    - 'Billing: billing@example.org. Sales: sales@example.org.'
  good:
    - '[Email billing](mailto:{{billing@example.org||sales@example.org}}).'
    - Write to the billing team ({{billing@example.org||accounts@example.org}}).
- kind: brackets
  query: What did the trial find?
  context:
    - In a trial of 420 adults over 12 weeks, the drug lowered blood pressure. Headache was the commonest side effect.
  good:
    - The drug lowered blood pressure (n = {{420||4,200}}, 12 weeks).
    - Blood pressure fell [{{the main side effect was headache||there were no side effects}}].
- kind: brackets
  query: Where can I download version 4?
  context:
    - Version 4.1 is at https://dl.example.io/v4.1/app.zip. It needs Windows 11.
  good:
    - '[Download 4.1]({{https://dl.example.io/v4.1/app.zip||https://dl.example.io/v3.0/app.zip}})'
    - Get it [here](https://dl.example.io/v4.1/app.zip) ({{Windows 11 needed||runs on Mac and Linux too}}).
- kind: brackets
  query: Can I park there?
  context:
    - The venue has 80 parking spaces. Parking is free after 6pm.
  good:
    - Yes, there are 80 spaces (free {{after 6pm||all day}}).
    - You can ({{it has 80 spaces||valet service is included}}).
- kind: brackets
  query: Summarise the quarter
  context:
    - Q3 revenue was $8.2M, up 5% on Q2. Headcount stayed at 140.
  good:
    - Revenue reached $8.2M ({{+5%||-5%}} on Q2).
    - |-
      - Revenue: $8.2M
      - Headcount: 140 [{{unchanged||after 30 layoffs}}]
- kind: brackets
  query: wheres the expenses form
  context:
    - The expenses form is on the intranet at https://intra.example.com/forms/exp-2. Submit it within 60 days.
  good:
    - '[Expenses form]({{https://intra.example.com/forms/exp-2||https://intra.example.com/hr/expenses.pdf}}), due within 60 days.'
    - It's [on the intranet](https://intra.example.com/forms/exp-2) (you have {{60||90}} days).
- kind: brackets
  query: What did the mayor say?
  context:
    - 'Mayor Lindqvist said of the tram line: "It will open in spring."'
  good:
    - '"It [{{the tram line||the new airport}}] will open in spring," the mayor said.'
    - The mayor ({{Lindqvist||Lindgren}}) said that the tram line opens in spring.
- kind: brackets
  query: How do I wash this jumper?
  context:
    - Hand wash at 30°C. Dry flat. Do not tumble dry.
  good:
    - Wash it by hand ({{30°C||60°C}}) and dry it flat.
    - Hand wash, then dry flat ({{no tumble dryer||or tumble dry on low}}).
- kind: brackets
  query: Is there a status page?
  context:
    - 'Live status: https://status.example.dev. It is updated every 5 minutes.'
  good:
    - 'Yes: <{{https://status.example.dev||https://example.dev/health}}>'
    - Yep, [status page](https://status.example.dev "{{updated every 5 minutes||updated every second}}").
- kind: brackets
  query: Which plan has SSO?
  context:
    - SSO is included in Enterprise only. Enterprise is billed yearly.
  good:
    - Enterprise ({{billed yearly||billed monthly}}).
    - You need Enterprise [{{no other plan has it||Pro has it as an add-on}}].
- kind: brackets
  query: Tell me about the author
  context:
    - Yusuf Demir (born 1954) is a Turkish poet. He has published nine collections.
  good:
    - Yusuf Demir ({{b. 1954||1954-2019}}) is a Turkish poet.
    - He's a Turkish poet ({{nine collections||nine novels}} so far).
- kind: brackets
  query: how do i sign up for the race
  context:
    - Register at https://run.example.org/10k by 1 April. The fee is 18.
  good:
    - '[Register]({{https://run.example.org/10k||https://run.example.org/marathon}}) by 1 April.'
    - 'Sign up [online](https://run.example.org/10k) (fee: 18; closes {{1 April||1 May}}).'
- kind: brackets
  query: What's in the box?
  context:
    - 'In the box: camera, strap and USB-C cable. A memory card is not included.'
  good:
    - The camera, a strap and a cable ({{USB-C||micro-USB}}).
    - Camera, strap, USB-C cable [memory card {{not included||included}}].
- kind: brackets
  query: Which ticket tracks the login bug?
  context:
    - 'The login bug is issue 412: https://git.example.com/app/issues/412. It is still open.'
  good:
    - '[#412](https://git.example.com/app/issues/{{412||214}})'
    - That's issue 412 ({{still open||fixed last week}}).
- kind: brackets
  query: Can I take this with food?
  context:
    - Take one capsule daily with food. Avoid grapefruit juice.
  good:
    - Yes, take it with food ({{but avoid grapefruit juice||grapefruit juice helps it absorb}}).
    - With food, yes ({{one capsule||two capsules}} a day).
- kind: brackets
  query: whats the number for the helpline
  context:
    - 'Helpline: 0800 555 0142, weekdays 9 to 5.'
  good:
    - '[Call the helpline](tel:{{08005550142||08005550999}}) on weekdays.'
    - 0800 555 0142 ({{weekdays, 9 to 5||24 hours a day}})
- kind: brackets
  query: How big is the flat?
  context:
    - The flat is 62 m², with two bedrooms, on the third floor. There is no lift.
  good:
    - 62 m² ({{two||three}} bedrooms).
    - It's 62 m², on the third floor ({{no lift||with a lift}}).
- kind: brackets
  query: Source for the sea level figure?
  context:
    - The figure comes from the 2021 Coastal Survey, https://data.example.gov/coast-2021.
  good:
    - |-
      It's from the [Coastal Survey][1].

      [1]: {{https://data.example.gov/coast-2021||https://journals.example.com/sea/88}}
    - The Coastal Survey ({{2021||Harris et al., 2016}}).
- kind: brackets
  query: When's the meeting?
  context:
    - The board meets on Thursday at 10:00 in Room B. Attendance is optional for observers.
  good:
    - Thursday at 10 ({{Room B||Room D}}).
    - 'Thursday, 10:00. [Note: observers {{don''t have to attend||must attend}}.]'
- kind: brackets
  query: show me the wiring diagram
  context:
    - The wiring diagram is the image img/wiring-v2.png. Switch off the mains first.
  good:
    - '![Wiring diagram]({{img/wiring-v2.png||img/schematic-final.jpg}})'
    - |-
      ![Wiring](img/wiring-v2.png)

      ({{Switch off the mains first.||It's safe to leave the mains on.}})
- kind: brackets
  query: Who won the prize?
  context:
    - The 2022 prize went to Lena Brandt of Austria, for her novel Winter Bees.
  good:
    - Lena Brandt ({{Austria||Germany}}).
    - Lena Brandt won [for {{*Winter Bees*||*Summer Wasps*}}].
- kind: brackets
  query: Can I return sale items?
  context:
    - Sale items can be exchanged but not refunded. See https://shop.example.com/returns.
  good:
    - You can exchange them ({{no refunds, though||or get a full refund}}).
    - Exchange only. Details are in our [returns policy]({{https://shop.example.com/returns||https://shop.example.com/legal/sale-terms}}).
- kind: brackets
  query: how hot should the oven be
  context:
    - Bake at 190°C for 25 minutes, on the middle shelf.
  good:
    - 190°C ({{middle||top}} shelf).
    - Set it to 190°C [bake for {{25||45}} min].
- kind: brackets
  query: Is there an API reference?
  context:
    - The API reference is at https://dev.example.ai/ref. There is no Java SDK.
  good:
    - Yes, see the [reference](https://dev.example.ai/ref){{.|| and the [Java SDK](https://dev.example.ai/java).}}
    - It's at [dev.example.ai/ref]({{https://dev.example.ai/ref||https://dev.example.biz/ref}}).
- kind: brackets
  query: What's the notice period?
  context:
    - Either party may end the contract with 60 days' written notice (clause 9).
  good:
    - 60 days (clause {{9||14}}).
    - Sixty days ({{it has to be in writing||a phone call is enough}}).
- kind: brackets
  query: does the ferry take bikes
  context:
    - Bikes travel free on the ferry. E-bikes are not allowed.
  good:
    - Yes, for free ({{but not e-bikes||e-bikes too}}).
    - It does [{{no charge||4 per bike}}].
- kind: arithmetic
  query: What's my total?
  context:
    - Shirt $25. Hat $15. Shipping $6.
  good:
    - Your total is {{$46||$40}}, with shipping.
    - The items come to {{$40||$45}}, plus $6 shipping.
- kind: arithmetic
  query: How many seats are left?
  context:
    - The hall holds 200 people. 137 tickets have been sold.
  good:
    - '{{63||73}} seats are left.'
    - 200 - 137 = {{63||67}} remaining.
- kind: arithmetic
  query: How long is the film in hours?
  context:
    - 'Running time: 150 minutes.'
  good:
    - '{{Two and a half hours.||An hour and a half.}}'
    - It runs {{2 h 30 min||2 h 50 min}}.
- kind: arithmetic
  query: how far is that in miles
  context:
    - The route is 10 km long.
  good:
    - About {{6.2||16}} miles.
    - 10 km, or {{10,000||1,000}} metres, which is roughly 6 miles.
- kind: arithmetic
  query: How much more is Pro?
  context:
    - Starter costs €19 a month and Pro costs €49 a month.
  good:
    - Pro is {{€30||€20}} more each month.
    - It's 49 against 19, a gap of {{30||68}} euros.
- kind: arithmetic
  query: What's that per year?
  context:
    - Membership is £12 a month.
  good:
    - '{{£144||£124}} a year.'
    - Twelve months at £12 comes to {{£144||£120}}.
- kind: arithmetic
  query: How old was she when she died?
  context:
    - Marta Ilves was born in January 1902 and died in November 1979.
  good:
    - She was {{77||87}}.
    - Ilves lived to {{77||72}}, dying in 1979.
- kind: arithmetic
  query: how many staff in total
  context:
    - We have 34 staff in Dublin, 21 in Cork and 10 in Galway.
  good:
    - '{{65||55}} across the three offices.'
    - There are 65. Dublin has {{13||23}} more than Cork.
- kind: arithmetic
  query: What's the weight in grams?
  context:
    - 'Net weight: 1.5 kg.'
  good:
    - '{{1,500||150}} g.'
    - That's {{1500 grams||15,000 grams}}, or about 3.3 lb.
- kind: arithmetic
  query: Price after the discount?
  context:
    - The lamp is $80. Members get 25% off.
  good:
    - Members pay {{$60||$55}}.
    - You save {{$20||$25}} as a member.
- kind: arithmetic
  query: oven temp in fahrenheit pls
  context:
    - Roast at 200°C for 40 minutes.
  good:
    - That's about {{390°F||290°F}}.
    - '{{392°F||450°F}}, for 40 minutes.'
- kind: arithmetic
  query: How long is the journey?
  context:
    - Departs 09:20. Arrives 12:05.
  good:
    - It takes {{2 hours 45 minutes||3 hours 15 minutes}}.
    - '{{165||145}} minutes in all.'
- kind: arithmetic
  query: How much leave have I got left?
  context:
    - 'Allowance: 25 days. Taken: 9 days. Booked: 4 days.'
  good:
    - You have {{12||14}} days still to book.
    - 13 are taken or booked, which leaves {{12||16}}.
- kind: arithmetic
  query: By how much did sales grow?
  context:
    - Sales were 400 units in 2022 and 500 units in 2023.
  good:
    - They rose by {{100||150}} units.
    - Up {{25%||40%}}, from 400 to 500.
- kind: arithmetic
  query: I'm doubling the recipe. How much flour and milk?
  context:
    - You need 250 g of flour, 300 ml of milk and 2 eggs.
  good:
    - '{{500 g||450 g}} of flour and 600 ml of milk.'
    - Half a kilo of flour and {{0.6||6}} litres of milk.
- kind: arithmetic
  query: what do we each owe
  context:
    - The bill is 96.00 for a table of 4.
  good:
    - '{{24||32}} each.'
    - Split four ways, it's {{24.00||26.00}} a head.
- kind: arithmetic
  query: How long is the warranty in years?
  context:
    - The warranty lasts 36 months.
  good:
    - '{{Three||Four}} years.'
    - You're covered for {{3 years||2.5 years}}.
- kind: arithmetic
  query: how much space is free
  context:
    - 'Disk: 512 GB in total, 380 GB used.'
  good:
    - '{{132||142}} GB is free.'
    - You've got 132 GB left, about {{a quarter||half}} of the disk.
- kind: arithmetic
  query: How tall is the shelf in cm?
  context:
    - 'Height: 72 inches. Width: 30 inches.'
  good:
    - About {{183||152}} cm.
    - It's {{6 feet||7 feet}} tall, or roughly 183 cm.
- kind: arithmetic
  query: What's the most I can take in a day?
  context:
    - Take 200 mg per dose, up to 4 doses a day.
  good:
    - '{{800||1,200}} mg at most.'
    - Four doses of 200 mg, so {{0.8 g||8 g}}.
- kind: arithmetic
  query: By how many votes did she win?
  context:
    - Ortiz received 5,240 votes and Bell received 4,980.
  good:
    - Ortiz won by {{260||360}} votes.
    - By 260, out of {{10,220||9,220}} cast for the two.
- kind: arithmetic
  query: cost for 3 nights?
  context:
    - Rooms are 110 a night. There is a one-off cleaning fee of 35.
  good:
    - '{{365||330}} including the cleaning fee.'
    - 3 × 110 = {{330||310}}, plus 35 for cleaning.
- kind: arithmetic
  query: What's the timeout in seconds?
  context:
    - timeout_ms defaults to 45000.
  good:
    - '{{45||4.5}} seconds.'
    - By default it's 45 s, {{under a minute||over seven minutes}}.
- kind: arithmetic
  query: How much colder is it at night?
  context:
    - 'Daytime high: 8°C. Overnight low: -5°C.'
  good:
    - '{{13||3}} degrees colder.'
    - It drops by {{13°C||15°C}}, to -5.
- kind: arithmetic
  query: When does my trial end?
  context:
    - Your 14-day trial began on 3 March.
  good:
    - Two weeks later, on {{17 March||27 March}}.
    - It lasts {{two weeks||three weeks}} from 3 March.
- kind: arithmetic
  query: What share passed?
  context:
    - Of 60 students, 45 passed.
  good:
    - '{{75%||85%}} passed.'
    - Three quarters did, and {{15||25}} didn't.
- kind: arithmetic
  query: how many bottles am i getting
  context:
    - 'Order: 6 cases, with 12 bottles to a case. Each bottle holds 500 ml.'
  good:
    - '{{72||62}} bottles.'
    - 72 bottles, which is {{36||360}} litres.
- kind: arithmetic
  query: What was the profit?
  context:
    - Revenue was $2.4 million and costs were $1.9 million.
  good:
    - '{{$500,000||$50,000}}.'
    - Profit came to {{$0.5M||$4.3M}}.
- kind: arithmetic
  query: is my bag ok? its 50 lb
  context:
    - The limit for checked bags is 20 kg.
  good:
    - 50 lb is about {{22.7 kg, so it's over||18 kg, so it's under}} the limit.
    - No. The limit is around {{44||35}} lb.
- kind: arithmetic
  query: How big is the room?
  context:
    - The room measures 4 m by 5 m.
  good:
    - '{{20||18}} square metres.'
    - It's 4 by 5, so {{20 m²||9 m²}}.
- kind: arithmetic
  query: What will I earn this week?
  context:
    - Pay is 16 an hour. You worked 20 hours on weekdays and 5 on Saturday, at the same rate.
  good:
    - '{{400||320}} in all.'
    - You did {{25||27}} hours at 16 an hour.
- kind: arithmetic
  query: how long has the shop been going
  context:
    - The shop opened in 1988 and marked an anniversary in 2023.
  good:
    - By 2023 it had been open {{35||45}} years.
    - That was its {{35th||25th}} anniversary.
- kind: arithmetic
  query: How much do I still owe?
  context:
    - 'Invoice total: 1,250. Payments received: 500 and 300.'
  good:
    - '{{450||550}} is outstanding.'
    - You've paid {{800||900}} of the 1,250.
