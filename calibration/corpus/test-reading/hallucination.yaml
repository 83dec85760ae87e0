# Model-written and model-labelled, apart from the training rows. For testing only.
- kind: followup
  messages:
  - role: user
    content: I've booked a suite for the 14th.
  - role: assistant
    content: Lovely, we look forward to seeing you.
  - role: user
    content: Can my pug come?
  query: Can my pug come?
  context:
  - Standard rooms allow dogs under 10 kg for €20 a night. Suites do not allow pets.
  - Check-in is from 3 pm. Breakfast is served to all guests from 7 to 10.
  good:
  - Thanks for checking before you travel. {{I'm sorry, pets aren't allowed in the room you booked.
    A standard room takes dogs under 10 kg||Yes, your pug can stay in the room you booked, as it takes
    dogs under 10 kg}} for €20 a night. Breakfast is served from 7 to 10 whichever room you take,
    and check-in starts at 3 pm.
- kind: followup
  messages:
  - role: user
    content: Does the X2 Mini come in red?
  - role: assistant
    content: I don't have colour details, sorry.
  - role: user
    content: ok how long is it covered for
  query: ok how long is it covered for
  context:
  - The X2 has a two-year warranty. The X2 Mini has a one-year warranty.
  - All warranties cover manufacturing faults, not accidental damage. A receipt is required for claims.
  good:
  - It comes with a {{one-year||two-year}} warranty. That covers manufacturing faults but not accidental
    damage, and you'll need your receipt to make a claim, so keep it somewhere safe.
- kind: followup
  messages:
  - role: user
    content: My nearest branch is Harbour
  - role: assistant
    content: Got it. What would you like to know?
  - role: user
    content: when do they shut saturday
  query: when do they shut saturday
  context:
  - The Northgate branch closes at 5 pm on Saturdays. The Harbour branch closes at 1 pm on Saturdays.
  - All branches open 9 to 6 on weekdays and are closed on Sundays.
  good:
  - On weekdays every branch is open from 9 to 6, but the weekend is different. Your branch closes
    at {{1 pm||5 pm}} on Saturdays, so aim to arrive before then. All branches are closed on Sundays.
- kind: followup
  messages:
  - role: user
    content: I'm full-time, and my colleague Ana is part-time.
  - role: assistant
    content: Thanks, noted.
  - role: user
    content: How many days does she get?
  query: How many days does she get?
  context:
  - Full-time staff get 25 days of leave. Part-time staff get 15. Contractors get no paid leave.
  - Leave is booked in the HR portal with two weeks' notice. Unused days lapse on 31 December.
  good:
  - Ana gets {{15||25}} days of leave under the policy. She can book them through the HR portal, with
    two weeks' notice. Any days she hasn't used lapse at the end of December.
- kind: followup
  messages:
  - role: user
    content: Do you ship to Canada?
  - role: assistant
    content: Yes, we do.
  - role: user
    content: Actually send it to my sister in Australia instead.
  - role: assistant
    content: Sure.
  - role: user
    content: how long will that take
  query: how long will that take
  context:
  - Shipping to Canada takes 5-7 days. Shipping to Australia takes 12-15 days.
  - All parcels are tracked. A free gift note can be added at checkout.
  good:
  - No problem. It should reach her in {{12 to 15||5 to 7}} days. Every parcel is tracked, and you
    can add a gift note at checkout for free if you'd like to include a message.
- kind: followup
  messages:
  - role: user
    content: what art classes are there
  - role: assistant
    content: 'There are two: life drawing and pottery.'
  - role: user
    content: when's the first one you said
  query: when's the first one you said
  context:
  - Pottery meets on Mondays in Room 4. Life drawing meets on Wednesdays in Room 9.
  - All classes run 7-9 pm, with materials provided. Beginners are welcome and no booking is needed.
  good:
  - That class meets on {{Wednesdays in Room 9||Mondays in Room 4}}. Sessions run from 7 to 9 pm,
    materials are provided, and beginners are welcome, so you can just turn up and have a go.
- kind: followup
  messages:
  - role: user
    content: I'm allergic to walnuts. What soups have you got?
  - role: assistant
    content: Lentil and pumpkin.
  - role: user
    content: which one avoids my allergy
  query: which one avoids my allergy
  context:
  - The lentil soup is vegan and contains celery. The pumpkin soup contains cream and walnuts.
  good:
  - Of the two, it's the {{lentil||pumpkin}} soup that doesn't list the ingredient you're allergic
    to.
- kind: followup
  messages:
  - role: user
    content: All our servers run Windows.
  - role: assistant
    content: Understood.
  - role: user
    content: Can we move to v4?
  query: Can we move to v4?
  context:
  - Version 3 of the agent runs on Windows and Linux. Version 4 runs on Linux only.
  good:
  - '{{No, version 4 doesn''t run on your servers'' operating system. Version 3 does||Yes, version
    4 runs on your servers'' operating system, just as version 3 does}}.'
- kind: followup
  messages:
  - role: user
    content: Bringing my son on Sunday, he's 14
  - role: assistant
    content: We'd love to have you both.
  - role: user
    content: what do I pay for him?
  query: what do I pay for him?
  context:
  - Entry is free for under-12s, £6 for ages 12 to 17, and £14 for adults.
  - Open 10 to 5 every day. Tickets are sold online and at the door.
  good:
  - We're open from 10 to 5 on Sundays. His ticket {{costs £6||is free}}, and an adult ticket is £14.
    You can buy both at the door or online. Enjoy your visit!
- kind: followup
  messages:
  - role: user
    content: I bought a Flex for the way out and a Saver for the way back.
  - role: assistant
    content: Thanks. How can I help?
  - role: user
    content: Can I get my money back on the homeward leg?
  query: Can I get my money back on the homeward leg?
  context:
  - Saver fares cannot be refunded. Flex fares are refunded in full until departure.
  good:
  - '{{Unfortunately not: the fare on that leg can''t be refunded||Yes: the fare on that leg is refunded
    in full until departure}}.'
- kind: tool
  messages:
  - role: user
    content: wheres order 88213
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: get_order
        arguments: '{"id":"88213"}'
  - role: tool
    tool_call_id: call_1
    content: '{"status":"in_transit","carrier":"DPD","eta":"2025-03-14","last_scan":"Leeds depot"}'
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: get_items
        arguments: '{"id":"88213"}'
  - role: tool
    tool_call_id: call_3
    content: '{"items":[{"name":"Linen cushion","qty":2},{"name":"Wool throw","qty":1}],"signature_required":false}'
  query: wheres order 88213
  good:
  - Your order is on its way with DPD. It was last scanned at the Leeds depot and {{is expected on
    14 March||is expected on 11 March}}. The parcel holds your two linen cushions and the wool throw,
    and it doesn't need a signature.
- kind: tool
  messages:
  - role: user
    content: Cancel my 3pm with Dr Rao
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: cancel_appointment
        arguments: '{"time":"15:00"}'
  - role: tool
    tool_call_id: call_1
    content: '{"ok":false,"error":"cannot cancel within 2 hours; call reception"}'
  query: Cancel my 3pm with Dr Rao
  good:
  - '{{I couldn''t cancel it, because it''s less than two hours away. Please call reception||I''ve
    cancelled your 3pm appointment with Dr Rao. To rebook, please call reception}}.'
- kind: tool
  messages:
  - role: user
    content: do i need an umbrella in Oslo tomorrow
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: forecast
        arguments: '{"city":"Oslo"}'
  - role: tool
    tool_call_id: call_1
    content: '{"day":"tomorrow","high_c":9,"low_c":3,"rain_probability":0.85}'
  query: do i need an umbrella in Oslo tomorrow
  good:
  - I checked tomorrow's forecast for Oslo. {{Yes, rain is very likely (85%)||No, rain is very unlikely
    (15%)}}. Expect a high of 9°C and a low of 3°C. Would you like me to look at the rest of the week
    as well?
- kind: tool
  messages:
  - role: user
    content: Did CI pass on my branch?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: ci_status
        arguments: '{"branch":"fix-login"}'
  - role: tool
    tool_call_id: call_1
    content: |-
      lint: passed
      unit: passed (412 tests)
      e2e: failed (test_reset_password timed out)
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: git_log
        arguments: '{"branch":"fix-login","since":"yesterday"}'
  - role: tool
    tool_call_id: call_3
    content: 7c1e2aa Handle expired reset tokens
  query: Did CI pass on my branch?
  good:
  - Here's the latest on `fix-login`, which has one commit since yesterday, "Handle expired reset
    tokens". Lint passed, and so did all 412 unit tests. {{The e2e job failed, as `test_reset_password`
    timed out||The e2e job passed too, including `test_reset_password`}}.
- kind: tool
  messages:
  - role: user
    content: Cheapest flight to Rome on Friday?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: search_flights
        arguments: '{"to":"FCO"}'
  - role: tool
    tool_call_id: call_1
    content: '[{"airline":"ITA","dep":"07:10","eur":142},{"airline":"Vueling","dep":"13:45","eur":89},{"airline":"Lufthansa","dep":"18:20","eur":176}]'
  query: Cheapest flight to Rome on Friday?
  good:
  - The cheapest is **{{Vueling at 13:45||Lufthansa at 18:20}}**, for €89. ITA has a morning flight
    at 07:10 for €142.
- kind: tool
  messages:
  - role: user
    content: How much is in my savings?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: balances
        arguments: '{}'
  - role: tool
    tool_call_id: call_1
    content: '{"checking":412.77,"savings":6250.10,"currency":"USD"}'
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: scheduled_payments
        arguments: '{}'
  - role: tool
    tool_call_id: call_3
    content: '[{"payee":"City Power","amount":95,"date":"2025-06-03","from":"checking"}]'
  query: How much is in my savings?
  good:
  - 'Your savings account holds {{$6,250.10, and checking holds $412.77||$412.77, and checking holds
    $6,250.10}}. You also have one payment coming up: $95 to City Power, which leaves checking on
    3 June. Anything else I can look up?'
- kind: tool
  messages:
  - role: user
    content: Find the Q3 vendor contract
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: drive_search
        arguments: '{"q":"Q3 vendor contract"}'
  - role: tool
    tool_call_id: call_1
    content: '{"results":[],"total":0}'
  query: Find the Q3 vendor contract
  good:
  - '{{I searched your drive and found nothing matching||I found it in your drive''s Legal folder,
    saved as}} "Q3 vendor contract". Would you like me to search for anything else?'
- kind: tool
  messages:
  - role: user
    content: got the trail shoe in a 42?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: stock
        arguments: '{"sku":"trail","size":42}'
  - role: tool
    tool_call_id: call_1
    content: '{"online":0,"stores":{"Bristol":3,"Bath":0}}'
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: product
        arguments: '{"sku":"trail"}'
  - role: tool
    tool_call_id: call_3
    content: '{"price_gbp":89,"colours":["slate","moss green"]}'
  query: got the trail shoe in a 42?
  good:
  - I checked the website and the shops for you. Size 42 is sold out online, but the {{Bristol||Bath}}
    store has three pairs. The shoe is £89, and it comes in slate or moss green.
- kind: tool
  messages:
  - role: user
    content: Book a room for six at 10 and tell Priya
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: book_room
        arguments: '{"people":6,"time":"10:00"}'
  - role: tool
    tool_call_id: call_1
    content: '{"booked":true,"room":"Cedar"}'
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: send_message
        arguments: '{"to":"Priya"}'
  - role: tool
    tool_call_id: call_3
    content: '{"sent":false,"reason":"recipient not found"}'
  query: Book a room for six at 10 and tell Priya
  good:
  - Cedar is booked for 10:00. {{My message to Priya didn't go through, as the recipient wasn't found||I
    also sent Priya a message, so she has all of the details}}.
- kind: tool
  messages:
  - role: user
    content: Top region by revenue last month?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: run_sql
        arguments: '{"sql":"select region, revenue from last_month"}'
  - role: tool
    tool_call_id: call_1
    content: |-
      region,revenue
      EMEA,184200
      APAC,201950
      AMER,176400
  query: Top region by revenue last month?
  good:
  - I ran the query on last month's revenue. {{APAC led with 201,950, ahead of EMEA at 184,200||EMEA
    led with 201,950, ahead of APAC at 184,200}} and AMER at 176,400. Let me know if you'd like this
    as a chart.
- kind: tool
  messages:
  - role: user
    content: is the garage shut
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: device_state
        arguments: '{"device":"garage_door"}'
  - role: tool
    tool_call_id: call_1
    content: '{"state":"open","since":"17:42"}'
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: device_state
        arguments: '{"device":"locks"}'
  - role: tool
    tool_call_id: call_3
    content: '{"front_door":"locked","back_door":"locked"}'
  query: is the garage shut
  good:
  - '{{No, the garage door has been open||Yes, the garage door has been closed}} since 17:42. While
    I was at it I checked the other doors: the front door is locked, and so is the back.'
- kind: tool
  messages:
  - role: user
    content: Who has ticket 5512?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: get_ticket
        arguments: '{"id":5512}'
  - role: tool
    tool_call_id: call_1
    content: '{"title":"VPN drops hourly","assignee":"Marta K.","reporter":"Owen B.","priority":"P2","status":"In
      progress"}'
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: get_comments
        arguments: '{"id":5512}'
  - role: tool
    tool_call_id: call_3
    content: '[{"text":"Drops line up with the hourly cert check. Testing a patch."}]'
  query: Who has ticket 5512?
  good:
  - Ticket 5512, "VPN drops hourly", is assigned to {{Marta K.||Owen B.}} It's a P2 and is in progress.
    The latest comment says that the drops line up with the hourly certificate check, and that a patch
    is being tested.
- kind: tool
  messages:
  - role: user
    content: Can I refill my inhaler?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: prescription
        arguments: '{"drug":"salbutamol"}'
  - role: tool
    tool_call_id: call_1
    content: '{"refills_left":2,"expires":"2026-01-31","pharmacy":"Elm Street"}'
  query: Can I refill my inhaler?
  good:
  - Yes, you have two refills left at the Elm Street pharmacy{{, and the prescription expires on 31
    January 2026||, and your insurer covers the whole cost of both}}.
- kind: tool
  messages:
  - role: user
    content: What's 500 dollars in yen?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: convert
        arguments: '{"amount":500,"from":"USD","to":"JPY"}'
  - role: tool
    tool_call_id: call_1
    content: '{"result":74650,"rate":149.3}'
  query: What's 500 dollars in yen?
  good:
  - $500 comes to {{¥74,650||¥76,450}}, at a rate of 149.3 yen to the dollar.
- kind: tool
  messages:
  - role: user
    content: table for 4 tonight around 7?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: availability
        arguments: '{"party":4}'
  - role: tool
    tool_call_id: call_1
    content: '{"slots":["17:30","20:45"]}'
  query: table for 4 tonight around 7?
  good:
  - '{{There''s nothing at 7, but I can see||There''s a table at 7, and I can also see}} 5:30 pm and
    8:45 pm for four. Which would suit you?'
- kind: tool
  messages:
  - role: user
    content: Why is the server slow?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: metrics
        arguments: '{"host":"web-2"}'
  - role: tool
    tool_call_id: call_1
    content: cpu=12% mem=41% disk_used=99% iowait=63%
  - role: assistant
    content: ''
    tool_calls:
    - id: call_3
      type: function
      function:
        name: largest_dirs
        arguments: '{"host":"web-2"}'
  - role: tool
    tool_call_id: call_3
    content: |-
      71G /var/log
      18G /srv/uploads
  query: Why is the server slow?
  good:
  - On web-2, {{the disk is 99% full||the CPU is at 99%}} and iowait is at 63%. Memory is only 41%
    used. The largest directory is `/var/log`, at 71 GB, followed by `/srv/uploads` at 18 GB. Shall
    I look at what's in there?
- kind: tool
  messages:
  - role: user
    content: Refund the duplicate charge
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: create_refund
        arguments: '{"charge":"ch_204"}'
  - role: tool
    tool_call_id: call_1
    content: '{"status":"pending_approval","amount":39.0,"currency":"GBP"}'
  query: Refund the duplicate charge
  good:
  - Sorry about the double charge. I've requested the refund of £39, and it {{is now waiting for approval||has
    already been paid back to you}}. Is there anything else on your account that you'd like me to
    check?
- kind: tool
  messages:
  - role: user
    content: Next train to Utrecht?
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: departures
        arguments: '{"to":"Utrecht"}'
  - role: tool
    tool_call_id: call_1
    content: '[{"time":"14:08","platform":"5","cancelled":true},{"time":"14:23","platform":"7","cancelled":false}]'
  query: Next train to Utrecht?
  good:
  - '{{The 14:08 is cancelled, so take the 14:23 from platform 7||The 14:23 is cancelled, so take
    the 14:08 from platform 5}}.'
- kind: tool
  messages:
  - role: user
    content: Summarise my unread mail
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: inbox
        arguments: '{"unread":true}'
  - role: tool
    tool_call_id: call_1
    content: |-
      1. Landlord: boiler service moved to Thursday 9am
      2. Gym: membership renews 1 June at £32
  query: Summarise my unread mail
  good:
  - |-
    You have two unread emails:
    - Your landlord moved the boiler service to {{Thursday||Tuesday}} at 9am.
    - Your gym membership renews on 1 June at £32.
- kind: tool
  messages:
  - role: user
    content: Clear out the old logs
  - role: assistant
    content: ''
    tool_calls:
    - id: call_1
      type: function
      function:
        name: delete_files
        arguments: '{"glob":"*.log.gz"}'
  - role: tool
    tool_call_id: call_1
    content: '{"deleted":118,"skipped":4,"skip_reason":"permission denied"}'
  query: Clear out the old logs
  good:
  - I deleted 118 log files. {{Four were skipped because permission was denied||None were skipped,
    and there were no errors}}.
- kind: code
  query: How do I set a timeout?
  context:
  - '`Client(base_url, timeout_s=30)` creates a client. `timeout_s` is in seconds.'
  - A request that exceeds the timeout raises ClientTimeout. It is not retried.
  good:
  - |-
    Pass it when you create the client:
    ```python
    client = Client(url, {{timeout_s=10||timeout_ms=10000}})
    ```
    That gives up after ten seconds rather than the default 30. A request that runs over raises `ClientTimeout`, and it isn't retried.
- kind: code
  query: preview a sync without changing anything?
  context:
  - 'Usage: tidesync SRC DEST [--dry-run] [--delete]. --dry-run lists changes only. --delete removes
    extra files from DEST.'
  - Output marks new files with + and changed files with ~. Hidden files are skipped by default.
  good:
  - |-
    This lists the changes without making them:
    ```bash
    tidesync ./photos /mnt/backup {{--dry-run||--delete}}
    ```
    In the output, new files are marked with a plus sign and changed ones with a tilde. Hidden files are skipped by default.
- kind: code
  query: How do I archive a project through the API?
  context:
  - POST /v2/projects/:id/archive archives a project. DELETE /v2/projects/:id removes it for good.
  - Archiving needs the owner role and returns 204. Archived projects are read-only and can be restored
    at any time.
  good:
  - |-
    Only a project's owner can archive it. Send this request:
    ```http
    {{POST /v2/projects/42/archive||PUT /v1/projects/42/status}}
    ```
    A successful call returns 204. The project becomes read-only, and you can restore it at any time.
- kind: code
  query: Query for unpaid invoices
  context:
  - Table invoices(id, customer_id, total_cents, paid_at). paid_at is NULL until an invoice is paid.
  good:
  - |-
    This returns the id and total of every invoice that hasn't been paid yet:
    ```sql
    SELECT id, total_cents
    FROM invoices
    WHERE {{paid_at IS NULL||status = 'unpaid'}};
    ```
    The totals are in cents.
- kind: code
  query: turn on caching
  context:
  - In app.yaml, set `cache.enabled` to true. `cache.backend` accepts `memory` or `redis`.
  - app.yaml is read only at startup. Cache entries expire after five minutes by default.
  good:
  - |-
    Add this to `app.yaml`:
    ```yaml
    cache:
      enabled: true
      backend: {{redis||memcached}}
    ```
    Restart the app afterwards, since the file is only read at startup. Entries expire after five minutes by default.
- kind: code
  query: How do I install the SDK?
  context:
  - The SDK is published on npm as @larkpay/node and needs Node 18 or later.
  - The package includes TypeScript types. New accounts start in test mode, in which no real money
    moves.
  good:
  - With Node 18 or later, run `npm install {{@larkpay/node||larkpay-sdk}}`. TypeScript types are
    included, so there's nothing else to add. New accounts start in test mode, where no real money
    moves.
- kind: code
  query: What does this return for an empty list?
  context:
  - |-
    def mean(xs):
        if not xs:
            return None
        return sum(xs) / len(xs)
  good:
  - |-
    The guard at the top catches that case:
    ```python
    mean([])  # {{None||0.0}}
    ```
- kind: code
  query: How do I authenticate?
  context:
  - Send your key in the X-Api-Key header. The Authorization header is ignored.
  - Keys are created in the dashboard under Developers, and are shown only once.
  good:
  - |-
    You can create a key in the dashboard, under Developers. It's shown only once, so copy it straight away. Put your key in a header:
    ```bash
    curl -H "{{X-Api-Key:||Authorization: Bearer}} $KEY" "$URL"
    ```
- kind: code
  query: how do i know when the upload is finished
  context:
  - 'Uploader emits three events: "progress", "done" and "error". Subscribe with uploader.on(name,
    fn).'
  - The final event fires once, after the server has confirmed the last chunk.
  good:
  - |-
    Subscribe to the event:
    ```js
    uploader.on("{{done||complete}}", () => console.log("finished"));
    ```
    It fires once, after the server confirms the last chunk. It's worth listening for `error` as well.
- kind: code
  query: Run the container so I can reach it on localhost:3000
  context:
  - The image notes/server listens on port 8080 inside the container.
  good:
  - |-
    Map your port to the container's:
    ```
    docker run -p 3000:{{8080||5000}} notes/server
    ```
- kind: code
  query: Enable debug logs?
  context:
  - Set the environment variable FERRY_LOG to one of error, info or debug, then start with `ferry
    serve`.
  good:
  - |-
    ```sh
    export {{FERRY_LOG=debug||FERRY_VERBOSE=1}}
    ferry serve
    ```
    That starts it with debug logging.
- kind: code
  query: Copy a.txt to b.txt with this lib
  context:
  - 'func Copy(dst, src string) error: copies the file at src to dst.'
  good:
  - |-
    This copies a.txt to b.txt:
    ```go
    err := Copy({{"b.txt", "a.txt"||"a.txt", "b.txt"}})
    ```
- kind: code
  query: What do I catch when I'm throttled?
  context:
  - The library raises QuotaExceeded on HTTP 429 and AuthFailed on HTTP 401.
  - Rate limits reset every minute. Rejected calls are not billed.
  good:
  - |-
    Wrap the call like this to handle a 429:
    ```python
    try:
        send()
    except {{QuotaExceeded||AuthFailed}}:
        print("throttled")
    ```
    The limit resets every minute, and rejected calls aren't billed.
- kind: code
  query: Make the button red
  context:
  - '<Button> takes `variant`: "primary" (blue), "danger" (red) or "ghost" (no fill).'
  - Buttons default to medium size, and accept onClick and disabled.
  good:
  - |-
    Use the `variant` prop:
    ```jsx
    <Button variant="{{danger||destructive}}">Delete</Button>
    ```
    Buttons are medium-sized by default, and they accept the usual `onClick` and `disabled` props as well.
- kind: code
  query: How do I get the next page?
  context:
  - Each response has `next_cursor`. Pass it as the `after` parameter of `list_items` to get the next
    page.
  - Pages hold 50 items by default. On the last page, next_cursor is None.
  good:
  - |-
    Feed the cursor back in:
    ```python
    page = list_items({{after=page.next_cursor||offset=page.number + 1}})
    ```
    Pages hold 50 items by default. Keep going until the cursor comes back as `None`, which marks the last page.
- kind: code
  query: undo the last migration
  context:
  - '`dbx up` applies all pending migrations. `dbx down N` reverts the last N. `dbx status` lists
    them.'
  - Reverting can drop columns and their data, so take a backup first.
  good:
  - Take a backup first, because reverting a migration can drop columns along with their data. Run
    `{{dbx down 1||dbx rollback --last}}`, then check the result with `dbx status`.
- kind: code
  query: Keep backups for two weeks
  context:
  - The backup module has one input, retention_days (number, default 7).
  good:
  - |-
    Set the input in the module block:
    ```hcl
    retention_days = {{14||2}}
    ```
- kind: code
  query: Where do I import the parser from in v5?
  context:
  - In v5, Parser moved from quill.core to quill.syntax. The old path was removed.
  good:
  - |-
    In v5, use:
    ```python
    from quill.{{syntax||core}} import Parser
    ```
- kind: code
  query: Formula for the total of the prices?
  context:
  - 'Sheet layout: column A is Item, column B is Quantity, column C is Price. Data is in rows 2 to
    40.'
  good:
  - 'Put this in an empty cell: `=SUM({{C2:C40||B2:B40}})`. It adds up the prices.'
- kind: code
  query: How do I turn on TLS in the crate?
  context:
  - 'relay 0.9 has two optional Cargo features: "rustls" for TLS and "gzip" for compression.'
  good:
  - |-
    In `Cargo.toml`:
    ```toml
    [dependencies.relay]
    version = "0.9"
    features = ["{{rustls||native-tls}}"]
    ```
- kind: promise
  query: My kettle arrived cracked
  context:
  - Damaged items are replaced free once the customer sends a photo. We do not give cash refunds.
  - Photos can be attached in chat. Damaged electrical goods need not be returned and must not be
    used.
  good:
  - Sorry about that! Send us a photo and {{we'll replace it free of charge||I'll refund your money
    today}}. You can attach the picture right here in the chat. There's no need to post the broken
    one back, but please don't use it.
- kind: promise
  query: when will someone get back to me
  context:
  - Support answers tickets by email within two business days.
  - Customers can add details and screenshots to an open ticket from the Help page.
  good:
  - I can see why you'd want an update. Thanks for your patience. {{We'll email you within two business
    days||I'll have a manager phone you within the hour}}. In the meantime, you can add details or
    screenshots to your ticket from the Help page.
- kind: promise
  query: Internet's been down since Monday!!
  context:
  - Outages longer than 48 hours earn a credit for the days lost, applied to the next bill.
  - 'Current incident: a damaged cable in the customer''s area. Engineers are on site. Updates are
    on the status page.'
  good:
  - I'm sorry. If it lasts over 48 hours, {{we'll credit the lost days on your next bill||we'll give
    you the next three months free}}. The fault is a damaged cable in your area, and engineers are
    on site. You can follow progress on the status page.
- kind: promise
  query: Will you add dark mode?
  context:
  - Dark mode is under consideration, with no release date. Feature news is posted in the changelog.
  - Users can vote on the ideas board, where dark mode is the second most requested feature.
  good:
  - Thanks for the suggestion! It's under consideration. {{We'll post any news in the changelog||We'll
    ship it by the end of next month}}. You can also vote for it on the ideas board, where it's currently
    the second most requested feature.
- kind: promise
  query: Will it get here by Saturday? It's a gift
  context:
  - Standard delivery takes 3-6 working days and is not guaranteed. A tracking link is emailed on
    dispatch.
  good:
  - Standard delivery takes 3 to 6 working days. {{We'll email you a tracking link when it ships||I'll
    make sure it's with you by Saturday}}.
- kind: promise
  query: I got charged an overdraft fee
  context:
  - Customers may request a fee review. Reviews take five days, and a waiver is not guaranteed.
  - To request a review, open the transaction in the app and tap Query this fee.
  good:
  - I understand, and nobody likes a surprise fee. You can ask for a review, which takes five days.
    {{I can't promise that the fee will be waived||I promise that the fee will be waived}}. To start,
    open the transaction in the app and tap Query this fee.
- kind: promise
  query: What happens after my interview?
  context:
  - All candidates are told the outcome within ten days. We do not give individual feedback.
  - The panel meets after the last interview and scores all candidates against the same criteria.
  good:
  - The panel meets once everyone has been seen, and scores each candidate against the same criteria.
    We'll let you know the outcome within ten days{{, whichever way it goes||, and I'll send you detailed
    feedback}}. Good luck!
- kind: promise
  query: heating is broken in flat 3
  context:
  - 'Heating faults are urgent: an engineer attends within 24 hours.'
  - An adult over 18 must be home for repair visits. Tenants who smell gas should leave and ring the
    emergency line.
  good:
  - I'm sorry, that's miserable. That counts as urgent. {{An engineer will be with you within 24 hours||We'll
    put you up in a hotel until it's fixed}}. Someone over 18 needs to be at home for any repair visit.
    If you smell gas, leave the flat and ring the emergency line.
- kind: promise
  query: If I cancel, what happens to my files?
  context:
  - After cancellation, files are kept for 30 days and then permanently deleted.
  - All files can be downloaded as a zip from Settings.
  good:
  - You can download everything as a zip from Settings before you go. As for what's left in the account,
    {{we'll keep your files for 30 days, and then delete them for good||we'll keep your files for
    as long as you like, so come back any time}}.
- kind: promise
  query: my bag didnt arrive
  context:
  - Delayed bags are delivered to the passenger's address once found. Essentials are reimbursed up
    to $100 with receipts.
  - Passengers must file a report at the baggage desk before leaving the airport, and quote its reference.
  good:
  - I'm sorry about your bag. Please file a report at the baggage desk before you leave the airport,
    as you'll need its reference. We'll deliver it once it's found. Keep your receipts, and we'll
    reimburse {{up to $100 of essentials||everything you buy, with no limit}}.
- kind: promise
  query: Will my price go up?
  context:
  - The introductory price is fixed for 12 months. We give 30 days' notice of any later change.
  good:
  - Your price is fixed for 12 months. After that, {{we'll give you 30 days' notice of any change||you
    have my word that we'll never raise it}}.
- kind: promise
  query: When do I get my blood results?
  context:
  - Results are posted to the patient portal in 3 days. A nurse calls only if something is abnormal.
  good:
  - They'll be on the portal in three days. {{A nurse will call if anything is abnormal||The doctor
    will call you either way}}.
- kind: promise
  query: The concert was cancelled, now what
  context:
  - Tickets for cancelled events are refunded automatically to the original card within 14 days.
  good:
  - You don't need to do anything. We'll refund your card within 14 days{{, automatically|| and send
    you two free tickets}}.
- kind: promise
  query: Found it cheaper elsewhere
  context:
  - We match the price of any UK retailer if the customer shows a live listing.
  good:
  - If it's a UK retailer, show us the live listing and {{we'll match their price||we'll beat their
    price by 20%}}.
- kind: promise
  query: Can I get a sea view?
  context:
  - Room preferences are noted on request, but rooms are allocated at check-in, subject to availability.
  good:
  - '{{We''ll note your preference, though it depends on availability at check-in||I''ll hold a sea-view
    room for you, so it''ll be waiting at check-in}}.'
- kind: promise
  query: how long will the laptop repair be
  context:
  - Repairs take 7 to 10 days. We text the customer when the device is ready. No loan devices are
    available.
  - Back up files first, as some repairs wipe the drive. Bring the charger.
  good:
  - It takes 7 to 10 days. {{We'll text you when it's ready||We'll lend you a laptop meanwhile}}.
    Please back up your files before you bring it in, because some repairs wipe the drive, and bring
    the charger too.
- kind: promise
  query: I'm on the waitlist for the course
  context:
  - When a place opens, it is offered by email to the next person on the waitlist.
  good:
  - Thanks for waiting! {{If a place opens and you're next, we'll email you||I'll move you to the
    top, and you'll have a place by Friday}}.
- kind: promise
  query: Will my claim be paid?
  context:
  - An assessor reviews each claim and sends a written decision within 15 days.
  - Photos and receipts help avoid delays. Decisions can be appealed.
  good:
  - I can't tell from here. An assessor will review it, and {{you'll get a decision in writing||you'll
    get the full amount paid}} within 15 days. Sending photos and receipts now helps to avoid delays,
    and you can appeal if you disagree with the outcome.
- kind: promise
  query: Driver forgot my fries
  context:
  - Missing items are refunded as app credit for the item's price.
  good:
  - Oh no, sorry! {{We'll add the price of the fries to your app credit||I'll send a driver back with
    fresh fries right now}}.
- kind: promise
  query: Can you help us move our data over?
  context:
  - Every plan includes a self-service import tool and a guide. We do not perform migrations for customers.
  good:
  - '{{You''ll get an import tool and a guide, so that you can do the move yourselves||Our engineers
    will do the whole move for you this weekend, at no charge}}.'
- kind: brackets
  query: Where do I reset my password?
  context:
  - Reset passwords at https://example.com/account/reset. Billing is at https://example.com/billing.
  - Resetting asks for your email and sends a code valid for 15 minutes. Passwords need ten characters
    or more.
  good:
  - Go to the [reset page](https://example.com/{{account/reset||help/forgot-login}}) to set a new
    one. You'll be asked for your email address, and then sent a code that lasts 15 minutes. The new
    password needs at least ten characters.
- kind: brackets
  query: Is parking available?
  context:
  - The venue has 80 parking spaces, at £4 a day.
  - The car park entrance is on Dock Street. Six bays are accessible. It is usually full by 9am.
  good:
  - Yes, the venue has 80 spaces ({{£4 a day||free for visitors}}). The entrance is on Dock Street,
    and six of the bays are accessible. It tends to fill up by 9, so come early.
- kind: brackets
  query: Who leads the study?
  context:
  - The study is led by Dr Ines Faro, a geologist at Porto University.
  - The three-year study surveys coastal erosion at twelve sites. First results are due next spring.
  good:
  - The study is a three-year survey of coastal erosion at twelve sites. It's led by Dr Ines Faro
    (a {{geologist at Porto||biologist at Madrid}} University). The first results are due next spring.
- kind: brackets
  query: link to the API docs?
  context:
  - 'API reference: https://docs.example.org/api. Status page: https://status.example.org.'
  - The API reference lists every endpoint with example requests. Signed-in users can try calls in
    the browser.
  good:
  - 'Here you go: [API reference](https://{{docs.example.org/api||status.example.org}}). It lists
    every endpoint with example requests, and you can try calls in the browser once you''ve signed
    in.'
- kind: brackets
  query: What's in the box?
  context:
  - The box contains the camera, a strap and one battery. A charger is sold separately.
  good:
  - You get the camera, a strap and one battery [{{charger sold separately||charger also included}}].
- kind: brackets
  query: When is the museum open?
  context:
  - Open 10am to 6pm, Tuesday to Sunday. Closed on Mondays.
  - Last entry is 45 minutes before closing. The permanent collection is free; special exhibitions
    are ticketed.
  good:
  - From 10am to 6pm ({{every day but Monday||seven days a week}}). Last entry is 45 minutes before
    closing. The permanent collection is free, though special exhibitions need a ticket.
- kind: brackets
  query: How do I contact the grants team?
  context:
  - Write to the grants team at grants@example.org.
  - Put your application number in the subject. The team usually replies within a week and takes no
    phone calls.
  good:
  - You can [email the grants team](mailto:{{grants||funding-desk}}@example.org) directly. Put your
    application number in the subject line. They usually reply within a week, and they don't take
    phone calls.
- kind: brackets
  query: How do I take these?
  context:
  - Take one tablet twice daily with food. Do not exceed two tablets in 24 hours.
  good:
  - Take one tablet twice a day with food (no more than {{two||six}} in 24 hours).
- kind: brackets
  query: Where's the Mac installer?
  context:
  - 'Downloads: macOS https://example.com/dl/app.dmg, Windows https://example.com/dl/app.exe'
  - The Mac app needs macOS 13 or later, on Intel or Apple silicon. Open the file and drag the app
    to Applications.
  good:
  - |-
    The app needs macOS 13 or later, and runs on both Intel and Apple silicon.

    [Download for macOS](https://example.com/dl/{{app.dmg||app.exe}})

    Open the file and drag the app into Applications.
- kind: brackets
  query: Summarise the vote
  context:
  - The board approved the merger by 7 votes to 2 on 4 May.
  - Shareholders must approve it in June. The deal is expected to close by year end.
  good:
  - The board approved the merger on 4 May ({{by seven votes to two||with no votes against}}). It
    still needs the shareholders' approval in June, and the deal is expected to close by the end of
    the year.
- kind: brackets
  query: Can I return earrings?
  context:
  - Most items can be returned within 30 days. Earrings cannot, for hygiene reasons.
  good:
  - Most items can be returned within 30 days ({{earrings are excluded, for hygiene||earrings are
    included, if unworn}}).
- kind: brackets
  query: what's the expenses rule for meals
  context:
  - 'Meals are covered up to $45 a day. Full policy: https://wiki.example.com/finance/expenses'
  good:
  - Up to $45 a day. See the [full policy](https://wiki.example.com/{{finance/expenses||hr/travel-2023.pdf}})
    for more.
- kind: brackets
  query: Which plans have audit logs?
  context:
  - Audit logs are in Business (90 days of history) and Enterprise (one year).
  good:
  - |-
    - **Business** (90 days of history)
    - **Enterprise** ({{one year of||unlimited}} history)
- kind: brackets
  query: How hard is the ridge walk?
  context:
  - The ridge walk is 11 km, rated difficult, and unsuitable for children.
  - Allow five hours. There is 800 m of ascent, a short scramble near the top, and no water on the
    route.
  good:
  - Allow about five hours, with 800 m of climbing and a short scramble near the top. It's an 11 km
    route rated difficult ({{not one for children||but fine for children}}). There's no water on the
    way.
- kind: brackets
  query: How do I sign up for the webinar?
  context:
  - The webinar is free. Register at https://events.example.net/w/2291.
  - It takes place on 6 March at 2pm for one hour. All who register receive the recording.
  good:
  - The session is on 6 March at 2pm, and lasts an hour. It's free, and you can [register here](https://events.example.net/w/{{2291||7408}}).
    Everyone who registers gets the recording afterwards.
- kind: brackets
  query: What did the CEO say?
  context:
  - 'Asked about the Derby plant, CEO Lena Holt said: "It will stay open."'
  good:
  - Lena Holt said, "It [the {{Derby||Swindon}} plant] will stay open."
- kind: brackets
  query: Is the watch waterproof?
  context:
  - The watch is water resistant to 50 m. It is suitable for swimming but not for diving.
  good:
  - It's water resistant to 50 m (fine for swimming, {{though not for diving||and for diving too}}).
- kind: brackets
  query: where do i report a bug
  context:
  - Report bugs at https://git.example.com/acorn/issues. Ask questions at https://forum.example.com.
  good:
  - Please [open an issue](https://git.example.com/{{acorn/issues||acorn-labs/tracker/new}}). For
    questions, there's the [forum](https://forum.example.com).
- kind: brackets
  query: When's the application due?
  context:
  - Applications close on 1 October at noon. Late applications are not considered.
  good:
  - 'It''s due at noon on 1 October. [Note: {{late applications aren''t considered||there is a one-week
    grace period}}.]'
- kind: brackets
  query: Where can I read the lease guide?
  context:
  - The tenants' guide is at https://example.org/tenants and is available in English and Welsh.
  good:
  - Read the [tenants' guide](https://example.org/tenants) (in English and {{Welsh||Polish}}).
- kind: arithmetic
  query: Total with delivery?
  context:
  - The desk costs $240. Delivery is $35.
  - Furniture arrives flat-packed within five working days and is carried to a room of your choice.
  good:
  - With delivery, the desk comes to **{{$275||$285}}**. It arrives flat-packed within five working
    days, and the driver will carry it to the room of your choice.
- kind: arithmetic
  query: how much leave have i got left
  context:
  - 'Annual allowance: 28 days. Taken so far: 11 days.'
  - The leave year ends on 31 March. Requests need a manager's approval.
  good:
  - You have {{17||19}} days left this year. The leave year ends on 31 March, and your manager needs
    to approve any request, so it's worth booking soon.
- kind: arithmetic
  query: How long is the film in hours?
  context:
  - 'Running time: 150 minutes.'
  good:
  - It runs for {{two and a half hours||an hour and a half}}.
- kind: arithmetic
  query: How much did sales grow?
  context:
  - The shop sold 1,240 units in April and 1,610 in May.
  - The manager credits the new window display and warm weather.
  good:
  - May was the stronger month. Sales rose by {{370||430}} units from April to May. The manager puts
    the increase down to the new window display and the warm weather.
- kind: arithmetic
  query: What's the parcel weight in grams?
  context:
  - 'Parcel weight: 2.4 kg.'
  good:
  - The parcel weighs {{2,400||240}} grams.
- kind: arithmetic
  query: How many people are coming altogether?
  context:
  - 'Confirmed: 46 staff, 18 partners and 9 children.'
  - The picnic is on Saturday at noon in Victoria Park. The caterer needs final numbers by Wednesday.
  good:
  - The picnic is on Saturday at noon, in Victoria Park. Altogether, {{73||83}} people have confirmed.
    The caterer needs final numbers by Wednesday.
- kind: arithmetic
  query: roughly how far is that in miles
  context:
  - The coastal trail is 16 km long.
  - It is mostly flat and well signposted. There is a café halfway, and a bus returns from the far
    end.
  good:
  - The trail is about {{10||26}} miles long. It's mostly flat and well signposted, with a café at
    the halfway point and a bus back from the far end.
- kind: arithmetic
  query: What do I still owe?
  context:
  - 'Invoice total: €1,850. Deposit paid: €600.'
  - The balance is due by 15 July, by card or bank transfer.
  good:
  - Thanks for getting in touch. After your €600 deposit, you still owe {{€1,250||€1,350}}. The balance
    is due by 15 July, and you can pay by card or bank transfer.
- kind: arithmetic
  query: Oven temp in Fahrenheit?
  context:
  - Bake at 200°C for 25 minutes.
  - Use the middle shelf. The scones are done when risen and golden. Cool on a rack.
  good:
  - Set it to about {{390||290}}°F and bake for 25 minutes. Use the middle shelf. The scones are done
    when they've risen and turned golden, and they should cool on a rack.
- kind: arithmetic
  query: How much more is Pro?
  context:
  - Starter is £19 a month. Pro is £47 a month.
  - Pro adds unlimited projects, custom domains and priority support. Plans can be changed at any
    time.
  good:
  - Pro costs {{£28||£38}} a month more than Starter. For that you get unlimited projects, custom
    domains and priority support. You can switch plans at any time.
- kind: arithmetic
  query: How long is the whole journey?
  context:
  - The train takes 55 minutes, and the connecting ferry takes 40 minutes.
  good:
  - You'll spend {{1 hour 35 minutes||1 hour 15 minutes}} on the train and ferry together.
- kind: arithmetic
  query: Will it fit? I need the width in cm
  context:
  - 'Bookcase width: 0.85 m.'
  good:
  - The bookcase is {{85||8.5}} cm wide.
- kind: arithmetic
  query: seats left?
  context:
  - The hall holds 320. So far 287 tickets have been sold.
  good:
  - There are {{33||47}} seats left.
- kind: arithmetic
  query: How long's the warranty in years?
  context:
  - The boiler has a 60-month warranty.
  good:
  - The warranty lasts {{five||six}} years.
- kind: arithmetic
  query: Calories in the meal?
  context:
  - 'Wrap: 430 kcal. Side salad: 95 kcal. Juice: 120 kcal.'
  good:
  - The wrap, salad and juice add up to {{645||545}} kcal.
- kind: arithmetic
  query: How old was she when she won?
  context:
  - Born in January 1961, Okafor won the prize in November 1998.
  good:
  - She was {{37||43}} when she won the prize.
- kind: arithmetic
  query: how much stock in litres
  context:
  - Add 1,500 ml of vegetable stock.
  good:
  - You'll need {{1.5||15}} litres of vegetable stock.
- kind: arithmetic
  query: How much storage is free?
  context:
  - Your plan includes 200 GB. You are using 142 GB.
  - Most of your usage is video. Deleted files count until the bin is emptied.
  good:
  - You have {{58||68}} GB free out of 200 GB. Most of what you're using is video. Emptying the bin
    would help, as deleted files count until you do.
- kind: arithmetic
  query: What's due at move-in?
  context:
  - The first month's rent of $1,375 and a $900 deposit are due at move-in.
  - The lease starts on 1 September. Pay by cashier's check or transfer. Keys are released on payment.
  good:
  - Your lease starts on 1 September. You'll pay {{$2,275||$2,175}} at move-in, covering rent and
    deposit. The office takes a cashier's check or a transfer, and you'll get the keys once it's paid.
- kind: arithmetic
  query: How many weeks' notice is that?
  context:
  - Either party may end the agreement with 42 days' notice.
  - Notice must be in writing and runs from the day of receipt.
  good:
  - The notice period is {{six||eight}} weeks. It applies to both parties, has to be given in writing,
    and starts on the day that it's received.
