# Model-written and model-labelled, apart from the training rows. For testing only.
- query: Can I pause my membership?
  context:
  - Members may freeze their membership for up to three months in a calendar year. A freeze costs
    £5 a month and must be requested by the 20th of the month before.
  - Lockers are emptied every night. Towels can be hired at reception.
  good:
  - Yes, you can freeze it for up to three months a year. {{It costs £5 a month||There's no charge
    for it}}, and you'll need to ask by the 20th of the month before you want it to start.
- query: Summarise the results
  context:
  - Halden Foods reported third-quarter revenue of $412 million, up 6% on the year. Net profit fell
    to $18 million from $25 million, which the company blamed on cocoa prices. It kept its full-year
    forecast.
  good:
  - Halden's third-quarter revenue grew 6% to $412 million, but net profit dropped to $18 million,
    which it put down to {{the price of cocoa||a strike at its main plant}}. The forecast for the
    year is unchanged.
- query: how do i descale it
  context:
  - Descale every two months. Fill the tank with 500 ml of water and one sachet of descaler, then
    hold both buttons for five seconds. Rinse twice afterwards. Do not use vinegar, which damages
    the seals.
  good:
  - |-
    1. Put 500 ml of water and {{a sachet of descaler||a cup of white vinegar}} in the tank.
    2. Hold both buttons for five seconds.
    3. Rinse twice when it's done.

    Repeat this every two months.
- query: What did the trial find?
  context:
  - In a 12-week trial of 240 adults with insomnia, those given app-based therapy fell asleep 19 minutes
    sooner than controls. Total sleep time did not differ. The authors note that most participants
    were women.
  good:
  - Over 12 weeks, people using the app fell asleep 19 minutes sooner than the control group, {{although
    they slept no longer overall||and they also slept much longer overall}}. The trial had 240 adults,
    most of them women.
- query: Can I work from abroad?
  context:
  - Employees may work from another country for up to 20 working days a year, with their manager's
    written approval.
  - Company laptops must use the VPN on any network outside the office.
  good:
  - You can, for up to 20 working days a year, {{provided your manager approves it in writing||and
    you don't need anyone's approval for it}}. Remember to use the VPN on your company laptop while
    you're away.
- query: Tell me about the lighthouse
  context:
  - Skerry Point lighthouse was built in 1856 by the engineer Alan Roe. It was automated in 1988,
    and the keepers' cottages are now holiday lets. The tower is closed to the public.
  good:
  - Alan Roe built Skerry Point in 1856, and it has run automatically since 1988. You can't go up
    the tower, but {{you can stay in the old keepers' cottages||it survived a German bombing raid
    in 1941}}.
- query: is flood damage covered
  context:
  - The policy covers fire, theft, storm damage and burst pipes. It excludes flooding from rivers
    or the sea. The excess is £250 for each claim.
  good:
  - '{{Flooding from a river or the sea isn''t covered, I''m afraid, but damage from a burst pipe
    is||Flooding from a river or the sea is covered, you''ll be glad to hear, as is a burst pipe}}.
    You''d pay an excess of £250 on each claim.'
- query: What was decided at the meeting?
  context:
  - Nadia proposed delaying the launch to 9 June. Tom objected but was outvoted. Felix will tell the
    retailers by Friday. The ad budget was not discussed.
  good:
  - The launch moves to 9 June, as Nadia proposed, despite an objection from Tom. {{Felix||Tom}} is
    to let the retailers know by Friday. The ad budget didn't come up.
- query: Does this tent suit winter camping?
  context:
  - The Fell 2 is a three-season tent for two people. It weighs 1.9 kg and has a 3,000 mm flysheet.
    It is not designed for snow loads.
  good:
  - Not really. It's a three-season tent and isn't built to carry snow. For the rest of the year it
    sleeps two, weighs {{1.9 kg||1.2 kg}} and has a 3,000 mm flysheet.
- query: When are bins collected on Ash Road?
  context:
  - 'Zone B, which includes Ash Road: general waste every other Tuesday, recycling every Friday. Put
    bins out by 7am.'
  - Garden waste collection costs £48 a year.
  good:
  - Ash Road is in Zone B, so general waste goes every other Tuesday and recycling {{every Friday||every
    other Monday}}. Please have your bins out by 7am on the day.
- query: What's new in 4.2?
  context:
  - Release 4.2 adds CSV export and keyboard shortcuts, and fixes a crash when opening empty projects.
    Support for macOS 11 is dropped.
  good:
  - |-
    Version 4.2 brings:
    - CSV export
    - {{Keyboard shortcuts||Real-time collaboration}}
    - A fix for the crash on opening empty projects

    Note that it no longer supports macOS 11.
- query: Any side effects I should know about?
  context:
  - Common side effects are nausea and headache, which usually pass within a week. Stop and seek help
    if you get a rash or facial swelling. Avoid grapefruit juice.
  good:
  - Nausea and headache are common, and usually settle within a week. If you get a rash or your face
    swells, {{stop taking it and get help||keep taking it, as that passes too}}. You should also avoid
    grapefruit juice.
- query: Does the flat have parking?
  context:
  - Two-bedroom flat on the third floor, with a lift and a south-facing balcony. £1,400 a month, available
    from 1 August.
  good:
  - '{{The listing doesn''t mention parking, so it''s worth asking the agent||Yes, it comes with an
    allocated space in the underground garage}}. It''s a two-bedroom flat on the third floor, with
    a lift and a balcony, at £1,400 a month.'
- query: who won saturday
  context:
  - Millbrook beat Castleton 2-1 on Saturday. Ortega scored in the 88th minute, after Castleton's
    Price had cancelled out an early goal by Singh. Millbrook move up to fourth.
  good:
  - Millbrook won 2-1. Singh put them ahead early, Price equalised for Castleton, and {{Ortega||Singh}}
    got the winner in the 88th minute. The result lifts Millbrook to fourth.
- query: Am I eligible for the scholarship?
  context:
  - The Weller Scholarship gives $4,000 a year to first-generation undergraduates with a GPA of at
    least 3.2. International students may apply. Applications close on 15 February.
  good:
  - You are if you're a first-generation undergraduate with a GPA of 3.2 or more. {{It's open to international
    students too||It's restricted to US citizens, though}}. It's worth $4,000 a year, and you need
    to apply by 15 February.
- query: What do reviewers say about the hotel?
  context:
  - 'Review 1: Spotless room and kind staff, but the street was noisy at night.'
  - 'Review 2: Great breakfast. Couldn''t sleep for the traffic.'
  good:
  - Guests liked the clean room, the kind staff and the breakfast. Both reviewers {{complained about
    noise from the street||complained about the broken air conditioning}}, so that seems to be the
    main drawback.
- query: How can the contract be ended?
  context:
  - Either party may terminate on 60 days' written notice. The Client may terminate at once if the
    Supplier becomes insolvent. Fees already paid are not refundable.
  good:
  - Either side can end it with 60 days' notice in writing, and the client can end it immediately
    if the supplier becomes insolvent. Fees already paid {{won't be returned||will be returned pro
    rata}}.
- query: How do these frogs survive winter?
  context:
  - Wood frogs survive winter by freezing. Their liver releases glucose, which protects the cells
    from ice damage. The heart stops until they thaw in spring.
  good:
  - They let themselves freeze. Glucose from the liver shields their cells from the ice, and the heart
    {{stops altogether||keeps beating slowly}} until the spring thaw.
- query: is my data encrypted
  context:
  - Data is encrypted in transit with TLS 1.3 and at rest with AES-256. It is stored in Frankfurt.
    Backups are kept for 35 days.
  good:
  - Yes, both in transit (TLS 1.3) and at rest (AES-256). It's stored in Frankfurt, and {{backups
    are kept for 35 days||we're audited to SOC 2 by Deloitte every year}}.
- query: Can I make this ahead?
  context:
  - The lasagne can be assembled a day ahead and chilled. If baking from cold, add 15 minutes to the
    usual 40. It freezes for up to two months.
  good:
  - Yes! Put it together the day before and keep it in the fridge, then give it an extra 15 minutes
    in the oven. You can also freeze it for up to {{two||six}} months.
- query: What's happening with the bridge?
  context:
  - Quay Bridge will close to cars from 3 to 28 April for resurfacing. Pedestrians and cyclists can
    still cross. The number 12 bus will divert via Mill Lane.
  good:
  - It's being resurfaced, and is shut to cars from 3 to 28 April. {{You can still walk or cycle across||Walkers
    and cyclists can't cross either}}, and the number 12 bus will go via Mill Lane.
- query: Summarise this ticket for the next agent
  context:
  - Customer says the app logs her out every few minutes on Android 14. She has reinstalled it, with
    no change. She has not tried another device. She wants a reply by email.
  good:
  - The customer keeps getting logged out on Android 14. Reinstalling didn't help, and {{she hasn't
    tried a different device yet||the same thing happens on her tablet}}. She'd like us to reply by
    email.
- query: What's the interest on the saver?
  context:
  - The Easy Saver pays 3.8% AER variable on balances up to £50,000. You may make three withdrawals
    a year; after a fourth, the rate drops to 1.2%.
  good:
  - It pays 3.8% AER on up to £50,000, and that rate is {{variable||fixed for two years}}. If you
    make more than three withdrawals in a year, it falls to 1.2%.
- query: Who was Mira Castell?
  context:
  - Mira Castell (1902-1977) was a Catalan photographer known for portraits of dock workers. She moved
    to Mexico in 1939 and taught there until her death.
  good:
  - She was a Catalan photographer, best known for her portraits of dock workers. In 1939 she moved
    to Mexico, where she {{taught for the rest of her life||married the painter Luis Arenal}}. She
    died in 1977.
- query: my dishwasher shows E4
  context:
  - 'E3: heater fault. Call for service.'
  - 'E4: the machine is not draining. Clean the filter and check the drain hose for kinks.'
  good:
  - E4 means {{that the machine isn't draining||that the heater has developed a fault}}. Start by
    cleaning the filter, and then check that the drain hose isn't kinked anywhere.
- query: What did the staff survey show?
  context:
  - Of 860 staff, 71% responded. Satisfaction with managers rose to 78%. Only 34% felt that pay was
    fair, the lowest score in the survey.
  good:
  - 'About seven in ten staff took part. Satisfaction with managers climbed to 78%, while pay scored
    worst: {{only about a third||only about two thirds}} of respondents thought it fair.'
- query: Can kids do the kayak tour?
  context:
  - The sunset kayak tour lasts two hours. Children aged 8 and over may join in a double kayak with
    an adult. Life jackets are provided. No experience is needed.
  good:
  - They can from the age of {{eight||five}}, sharing a double kayak with an adult. The tour takes
    two hours, life jackets are supplied, and nobody needs any experience. Enjoy!
- query: What's the recall about?
  context:
  - Brightway is recalling 12,000 space heaters sold between September and December, because the switch
    can overheat. No injuries have been reported. Owners should unplug them and claim a refund.
  good:
  - Brightway is recalling 12,000 space heaters because the switch can overheat. {{Nobody is reported
    to have been hurt||Three people have been treated for burns}}. If you own one, unplug it and claim
    your refund.
- query: When should I sow these?
  context:
  - Sow indoors in March, 1 cm deep. Plant out after the last frost, 45 cm apart, in full sun. Harvest
    from July.
  good:
  - Sow them indoors in March, about 1 cm deep. Once the frosts are over, plant them out 45 cm apart
    {{somewhere sunny||somewhere shady}}, and you should be picking from July.
- query: Give me a full briefing on the library plan
  context:
  - The council voted 8-3 on Monday to rebuild Eastfield Library at a cost of £6.2 million. A national
    grant covers £4 million, and the rest will be borrowed. The building will close in January for
    18 months. A temporary branch will open in the leisure centre, with about a fifth of the stock.
  - The new library will have a children's floor, 40 study desks and a café. Opponents said that borrowing
    was unwise while road repairs are behind. The head librarian, Joan Pike, said that no jobs would
    be lost. A consultation on opening hours runs until 30 November.
  good:
  - |-
    ## Decision
    On Monday the council approved rebuilding Eastfield Library, by eight votes to three.

    ## Money
    The project costs £6.2 million. A national grant pays for £4 million of that, and {{the council will borrow the remainder||a rise in council tax will pay the remainder}}. Opponents argued against the plan's financing at a time when road repairs are behind.

    ## During the work
    The current building closes in January, for 18 months. In the meantime there will be a temporary branch in the leisure centre, holding roughly a fifth of the stock. According to the head librarian, Joan Pike, nobody will lose their job.

    ## The new building
    - A floor for children
    - 40 study desks
    - A café

    ## Next step
    Opening hours are out for consultation, which ends on 30 November.
