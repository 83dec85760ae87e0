# Model-written and model-labelled.
- query: "How do I descale my Brevanto Duo?"
  context:
    - "Brevanto Duo milk wand: wipe after each use and purge for two seconds."
    - "Descaling the Duo. Remove the water filter. Dissolve one sachet of descaler in 750 ml of lukewarm water and pour into the tank. Hold both cup buttons for 5 seconds. The cycle lasts about 20 minutes. Afterwards, flush with two full tanks of clean water."
  relevant: [1]
  good:
    - |
      ## Descaling your Duo

      1. Take out the water filter.
      2. Mix one descaler sachet with **750 ml** of lukewarm water and add it to the tank.
      3. Press and hold both cup buttons for **5 seconds**.
      4. Let the cycle run, which takes roughly 20 minutes.
      5. Rinse by running {{two full tanks||half a tank}} of fresh water through the machine [2].

      <<Enjoy your next cup! ☕>>
- query: "Can I carry unused vacation into next year? I have 8 days left."
  context:
    - "Oskerly Group handbook, 4.2: Up to five days of unused annual leave may be carried over. Carried days expire on 31 March. Any balance above five days is forfeited at year end and is not paid out."
    - "Handbook, 6.1: Expense claims must be filed within 60 days."
  relevant: [0]
  good:
    - |
      **Partly, yes.** You can roll over a maximum of five days, and you'll need to take them by **31 March** [1].

      Anything beyond that limit is lost when the year ends, {{with no payout||though you'll be paid for it}}, so three of your eight days need to be used this year.

      <<Would you like help drafting a leave request?>>
- query: "getting 429s from the Quillmesh API, what are the limits"
  context:
    - "Quillmesh rate limits apply per API key: Free, 60 requests/minute; Team, 600 requests/minute; Scale, 3,000 requests/minute."
    - "A 429 response includes a Retry-After header giving the wait in seconds. We recommend exponential backoff with jitter."
    - "Quillmesh webhooks are signed with HMAC-SHA256."
  relevant: [0, 1]
  good:
    - |
      Limits are counted per API key and depend on your plan [1]:

      | Plan | Requests per minute |
      |---|---|
      | Free | 60 |
      | Team | 600 |
      | Scale | 3,000 |

      When you get a 429, check the `Retry-After` header, which tells you how many {{seconds||milliseconds}} to wait. Quillmesh also suggests retrying with exponential backoff and jitter [2].

      <<Want a sample retry wrapper?>>
- query: "Is my flight on time?"
  context:
    - '{"airline":"Aerovane","flight":"AV218","destination":"Lisbon","scheduled_departure":"14:10","estimated_departure":"15:25","status":"delayed","reason":"late inbound aircraft","gate":"B14","terminal":"2"}'
  relevant: [0]
  good:
    - |
      <<I'm sorry to bring bad news.>> Your Aerovane flight **AV218** to Lisbon is running late because {{the incoming plane is behind schedule||of thunderstorms along the route}}.

      - **Original departure:** 2:10 pm
      - **Now expected:** 3:25 pm
      - **Where:** Terminal 2, gate B14

      <<Let me know if there's anything else I can check for you.>>
- query: "Can I bring my dog to the Marrowgate Inn? She's 18 kg."
  context:
    - "The Marrowgate Inn welcomes dogs up to 25 kg in ground-floor rooms for 15 pounds per night. Dogs may enter the bar and garden but not the restaurant. Bowls are provided."
    - "Breakfast is served 7:00 to 10:00 daily."
  relevant: [0]
  good:
    - |
      Yes, she's welcome! 🐾 At 18 kg she's comfortably under the inn's 25 kg limit [1].

      - The charge is **£15 a night**.
      - You'll need a room on the ground floor.
      - She can join you in the bar and garden, though the restaurant is off limits.
      - Bowls are supplied.{{|| The inn also offers a dog-sitting service in the evenings.}}

      <<I hope you both have a lovely stay.>>
- query: "Does my home policy cover a burst pipe, and what about a river flood?"
  context:
    - "Tarnwick Home Standard covers sudden escape of water from internal pipes, subject to a $500 deductible. Gradual leaks are excluded."
    - "Flooding from rivers or the sea is excluded from Home Standard unless the Flood Plus endorsement has been purchased."
    - "Tarnwick auto customers can add roadside help for $4 monthly."
  relevant: [0, 1]
  good:
    - |
      Here's how Tarnwick's Home Standard policy treats each:

      ### Burst pipe
      A sudden burst in an indoor pipe **is covered**, with a $500 deductible. Slow leaks are not [1].

      ### River flood
      This is {{**only covered if** you've bought||**covered even without**}} the Flood Plus endorsement [2].

      I can't tell from these documents whether you have that add-on. <<Would you like help with anything else?>>
- query: "What did we decide in Tuesday's launch meeting?"
  context:
    - "Launch sync, Tuesday. Agreed: move the Pellucid beta from 6 May to 20 May because of the payments bug. Imani owns the fix. Tobias will email the waitlist by Friday. Pricing discussion deferred to next week."
    - "Office notice: the third-floor kitchen is closed for painting."
  relevant: [0]
  good:
    - |
      The main decision was to **push the Pellucid beta back two weeks**, from 6 May to 20 May, owing to the payments bug [1].

      **Action items**
      - Imani is responsible for fixing the bug.
      - {{Tobias||Imani}} will write to the waitlist by Friday.

      Pricing was left for next week. <<Shall I turn this into a recap email?>>
- query: "How many books can I borrow and what are the late fees?"
  context:
    - "Elderbrook Library adult cards allow 20 items at a time. Books are lent for three weeks and renew automatically twice unless reserved by another reader."
    - "Elderbrook Library abolished overdue fines in 2022. Items more than 45 days overdue are billed at replacement cost."
  relevant: [0, 1]
  good:
    - |
      With an adult card you can have **up to 20 items** out at once. Books go out for three weeks and renew on their own two times, provided nobody else has reserved them [1].

      There are **no late fees**: the library dropped them in {{2022||2019}}. However, once something is over 45 days late, you'll be charged what it costs to replace [2].

      <<Happy reading!>>
- query: "The light on my router is blinking amber. Help!"
  context:
    - "Nimbrel R5 status light. Solid white: online. Blinking blue: pairing. Blinking amber: firmware update in progress; do not unplug; takes up to 10 minutes. Solid red: no internet."
    - "If the R5 light stays amber for more than 30 minutes, contact Nimbrel support."
    - "The R5 can be wall-mounted using two screws."
  relevant: [0, 1]
  good:
    - |
      <<No need to panic!>> On the Nimbrel R5, a blinking amber light means the router is **updating its firmware** [1].

      {{Leave it plugged in||Unplug it for a moment}} and give it up to ten minutes. A steady white light means you're online. If it's still amber after more than half an hour, get in touch with Nimbrel support [2].

      <<Let me know how it goes.>>
- query: "Is the Saffrine harvest bowl vegan and safe for a nut allergy?"
  context:
    - "Saffrine Kitchen Harvest Bowl: quinoa, roast squash, kale, chickpeas, cashew-lime dressing. Vegan. 540 kcal. Allergens: tree nuts."
    - "All Saffrine dishes are prepared in a shared kitchen that handles nuts. We cannot guarantee against cross-contact."
  relevant: [0, 1]
  good:
    - |
      **Vegan:** Yes. It's made with quinoa, roasted squash, kale and chickpeas [1].

      **Nut allergy:** No. The dressing contains {{cashews||almonds}}, and tree nuts are listed as an allergen [1]. Saffrine also prepares everything in a kitchen where nuts are handled, so it can't rule out cross-contact in other dishes either [2].

      <<Please take care!>>
- query: "How much did I spend on groceries last month vs the month before?"
  context:
    - '{"tool":"spending_summary","category":"groceries","currency":"EUR","last_month":{"name":"August","total":412.50,"transactions":14,"top_merchant":"Greenholt Market"},"previous_month":{"name":"July","total":468.00,"transactions":17}}'
  relevant: [0]
  good:
    - |
      Your grocery spending went {{**down**||**up**}} last month compared with the month before.

      | Month | Total | Purchases |
      |---|---|---|
      | July | €468.00 | 17 |
      | August | €412.50 | 14 |

      That's a difference of €55.50. Your top grocery merchant in August was Greenholt Market.

      <<Would you like to look at another category?>>
- query: "How do I roll back a deploy in Stavekit?"
  context:
    - "stave rollback reverts to the previous release. Pass --to RELEASE_ID to choose another. List releases with stave releases. The last 15 releases are retained. Rollbacks do not revert database migrations."
    - "stave logs --follow streams application logs."
  relevant: [0]
  good:
    - |
      To go back to the previous release, run:

      ```bash
      stave rollback
      ```

      For an older one, look up its ID with `stave releases`, then use `stave rollback {{--to||--revision}} RELEASE_ID`. Stavekit keeps your 15 most recent releases [1].

      > **Note:** database migrations aren't undone by a rollback.

      <<Happy to help if you hit any errors.>>
- query: "I want to cancel my gym membership. What's the process?"
  context:
    - "Ironmere Fitness monthly members may cancel with 30 days' notice through the member portal or at reception. Telephone cancellations are not accepted. There is no cancellation fee. Access continues through the notice period."
    - "Memberships may be frozen for up to three months a year at $8 per month."
  relevant: [0, 1]
  good:
    - |
      <<Sorry to see you go!>> If you're on a monthly membership, you can cancel **in the member portal** or **at the front desk**, {{but not by phone||or simply by phone}}. You'll need to give 30 days' notice, during which you can keep using the gym, and there's no fee [1].

      If you only need a break, you can freeze for up to three months a year for $8 a month [2].
- query: "When should I plant Dunmarrow Gold garlic?"
  context:
    - "Dunmarrow Gold is a hardneck garlic. Plant cloves in October or November, 5 cm deep and 15 cm apart, pointed end up, in full sun. Harvest in July when the lower leaves yellow."
    - "Dunmarrow Ruby beetroot: sow April to July."
    - "Seed orders ship within three working days."
  relevant: [0]
  good:
    - |
      Plant it in **October or November** [1]. 🧄

      - Choose a spot in full sun.
      - Set each clove with its tip facing upward, 5 cm down.
      - Leave 15 {{cm||inches}} between cloves.

      It should be ready to lift in July, once the bottom leaves turn yellow.

      <<Good luck with the crop!>>
- query: "What are the requirements for the Halvorne data science MSc, and are there scholarships?"
  context:
    - "Halvorne University MSc Data Science: applicants need a bachelor's degree in a quantitative subject, two references and a personal statement. Non-native speakers need IELTS 7.0. The GRE is not required. Applications close 15 January."
    - "Halvorne campus parking permits go on sale in August."
  relevant: [0]
  good:
    - |
      ### What you'll need [1]
      - A bachelor's degree in a quantitative field
      - Two references
      - A personal statement{{|| and a portfolio of coding projects}}
      - IELTS 7.0, if English isn't your first language

      You don't have to take the GRE. The deadline is **15 January**.

      ### Scholarships
      The pages I found don't mention scholarships. <<I'd suggest asking the admissions team.>>
- query: "Summarise Corvalen's Q2 results."
  context:
    - "Corvalen Industries reported second-quarter revenue of $84 million, up 12% year on year, driven by its sensors division. Operating margin narrowed to 9% from 11% on higher freight costs."
    - "CFO Renata Oyelaran said Corvalen is keeping its full-year guidance unchanged. No dividend was declared."
  relevant: [0, 1]
  good:
    - |
      **Corvalen grew sales in Q2, but margins tightened.**

      - **Revenue:** $84 million, 12% higher than a year earlier, led by sensors [1]
      - **Operating margin:** down from 11% to 9%, as freight got more expensive [1]
      - **Outlook:** CFO Renata Oyelaran said full-year guidance {{stays as it was||has been raised}} [2]
      - **Dividend:** none declared [2]

      <<Let me know if you'd like a one-line version.>>
- query: "What do I need to do before my abdominal ultrasound?"
  context:
    - "Lindenmoor Clinic, abdominal ultrasound: do not eat for 6 hours beforehand. Plain water is allowed. Take regular medicines as usual. Patients with diabetes should ring the clinic for advice before fasting. Arrive 15 minutes early. The scan takes around 30 minutes."
    - "Lindenmoor Clinic MRI: remove all jewellery before the scan."
  relevant: [0]
  good:
    - |
      Here's what Lindenmoor Clinic asks [1]:

      1. **Stop eating {{six||two}} hours before** your scan. Plain water is fine.
      2. **Keep taking** your usual medication.
      3. **Get there 15 minutes early.**

      If you have diabetes, call the clinic before you fast. The scan itself lasts about half an hour.

      <<I hope it all goes smoothly.>>
- query: "Does the Starter plan have SSO?"
  context:
    - "Plankwise plans. Starter ($9 per user per month): unlimited boards, two-factor authentication. Business ($19 per user per month): everything in Starter plus SAML SSO and audit logs. SSO is not available on Starter."
    - "Any Plankwise workspace may try Business free for 14 days."
  relevant: [0, 1]
  good:
    - |
      {{No, it doesn't.||Yes, it does.}} Starter costs $9 per user each month and comes with unlimited boards and two-factor authentication. The **Business** plan, at $19 per user each month, includes SAML single sign-on and audit logs [1].

      You can try Business for two weeks at no charge [2].

      <<Would you like a fuller comparison?>>
- query: "which day is bin collection on Alder Row and can glass go in recycling"
  context:
    - "Wexcombe Council zone C (Alder Row, Mill Lane, Tanners Close): general waste every Tuesday; blue recycling bin every other Friday. Put bins out by 6:30 am."
    - "Blue bins take paper, card, cans and plastic bottles. Glass must go to a bottle bank."
    - "Wexcombe Council tax can be paid in ten instalments."
  relevant: [0, 1]
  good:
    - |
      On Alder Row, general rubbish is picked up **every {{Tuesday||Thursday}}** and the blue recycling bin **on alternate Fridays**. Have your bins out by 6:30 am [1].

      Glass can't go in the blue bin, so take it to a bottle bank instead. Paper, card, cans and plastic bottles are all accepted [2].
- query: "How do I beat the Ashen Warden in Gloamreach?"
  context:
    - "Gloamreach wiki: the Ashen Warden is immune to fire and weak to frost. At half health he summons two hounds. His overhead slam leaves him stunned for three seconds. Drops: Cinder Key."
    - "Gloamreach patch 1.4 adds a photo mode."
  relevant: [0]
  good:
    - |
      <<Time to take him down! ⚔️>>

      - **Bring frost.** It's his weakness, while fire does nothing to him.
      - **Punish the overhead slam.** He's stunned for three seconds afterwards.
      - **Watch for adds.** He calls in a pair of hounds at 50% health.

      Win and you'll get the **Cinder Key**{{|| along with a legendary greatsword}} [1].

      <<You've got this!>>
- query: "Can my landlord come in without telling me, according to my lease?"
  context:
    - "Lease, clause 11: Bramwell Quay Properties may enter the premises for inspection or repair between 9 am and 6 pm upon at least 48 hours' written notice. No notice is required in an emergency, including fire or flooding."
    - "Lease, clause 4: Rent is due on the first of each month."
  relevant: [0]
  good:
    - |
      **Only in an emergency**, such as a fire or flood.

      For inspections and repairs, clause 11 requires Bramwell Quay Properties to give you at least {{two days'||seven days'}} notice in writing, and the visit has to fall between 9 am and 6 pm [1].

      <<If it would help, I can draft a polite note to your landlord.>>
- query: "What's the weather for my hike on Saturday?"
  context:
    - '{"location":"Kestrel Ridge","day":"Saturday","high_c":14,"low_c":3,"morning":"clear","afternoon":"showers","rain_probability":0.7,"wind":{"kmh":35,"from":"NW"},"sunset":"18:12"}'
  relevant: [0]
  good:
    - |
      **Kestrel Ridge, Saturday** 🥾

      Expect a clear morning followed by showers in the afternoon, with a 70% chance of rain. Temperatures will range from 3°C to 14°C, and the wind will blow from the {{northwest||southeast}} at 35 km/h. The sun sets at 6:12 pm.

      <<Have a wonderful hike!>>
- query: "How should I store my e-bike battery over winter?"
  context:
    - "Voltherra Trek-2 battery storage: for periods longer than a month, remove the battery from the bike and charge to 40-60%. Keep it dry at 10 to 20 C. Check the level every eight weeks. Never store it fully discharged."
    - "Trek-2 tyre pressure: 50 to 65 psi."
    - "The Trek-2 frame is guaranteed for five years."
  relevant: [0]
  good:
    - |
      If it'll sit for more than a month, Voltherra recommends the following [1]:

      - Take the battery **off the bike**.
      - Charge it to {{**roughly half** (40–60%)||**completely full** (100%)}}.
      - Keep it somewhere dry, between 10 and 20 °C.
      - Check the charge every eight weeks.

      Don't ever put it away completely flat. <<Anything else I can help with?>>
- query: "Who founded the Ostrava Lane Glassworks and when did it close?"
  context:
    - "Ostrava Lane Glassworks was established in 1871 by the sisters Edith and Maud Carrowby. Known for cobalt apothecary bottles, it employed 300 people at its peak."
    - "The glassworks shut in 1958 after a furnace fire. The building reopened as a museum in 1994."
    - "The museum cafe is open Wednesday to Sunday."
  relevant: [0, 1]
  good:
    - |
      The glassworks was started in 1871 by two {{sisters||cousins}}, **Edith and Maud Carrowby**. It made its name with cobalt bottles for apothecaries and had a workforce of 300 at its height [1].

      It closed in **1958** following a furnace fire, and the building became a museum in 1994 [2].
- query: "What caused last night's outage?"
  context:
    - "Incident 2291, Harbinet checkout. 23:04 UTC: errors begin. Cause: expired TLS certificate on the payments gateway. The renewal job had been disabled during a migration. 23:51 UTC: certificate replaced, service restored. No data was lost. Follow-up: add expiry alerts (owner: Priyanka)."
    - "Incident 2240 (March): search slowdown caused by a full disk."
  relevant: [0]
  good:
    - |
      ## Root cause
      The payments gateway's **TLS certificate expired**, because its renewal job had been switched off during a migration [1].

      ## Impact
      Checkout was affected for {{47||17}} minutes, from 23:04 to 23:51 UTC. No data was lost.

      ## Next step
      Priyanka is responsible for adding alerts for certificate expiry.
- query: "Can I wash my Woolhaven throw in the machine?"
  context:
    - "Woolhaven merino throw care: machine wash on a wool cycle at no more than 30 C with a mild detergent. Do not bleach or tumble dry. Reshape while damp and dry flat, away from direct heat."
  relevant: [0]
  good:
    - |
      Yes, you can! Use the **wool cycle** at 30 °C or cooler with a gentle detergent, and skip the bleach.

      Afterwards, ease it back into shape while it's damp and lay it flat away from direct heat. {{Keep it out of the tumble dryer||A short tumble dry is fine too}} [1].

      <<Stay cosy!>>
- query: "How much is it to send money abroad with Ferrowick, and how long does it take?"
  context:
    - "Ferrowick Bank international transfers cost $12 online or $30 in a branch. They usually arrive in two to four business days. The recipient's bank may charge its own fee."
    - "Ferrowick Premier customers pay no Ferrowick fee for online international transfers."
    - "Ferrowick savings accounts pay interest monthly."
  relevant: [0, 1]
  good:
    - |
      **Cost:** {{$12 online, or $30 at a branch||$30 online, or $12 at a branch}} [1]. If you're a Premier customer, the online fee is waived [2]. Bear in mind that the receiving bank might add a charge of its own.

      **Timing:** the money normally lands within 2–4 business days [1].

      <<Would you like help with anything else today?>>
- query: "What's on my calendar tomorrow?"
  context:
    - '{"date":"tomorrow","events":[{"start":"09:30","end":"10:00","title":"Design review","where":"Room Juniper"},{"start":"12:30","end":"13:30","title":"Lunch with Anouk","where":"Cafe Tessaly"},{"start":"16:00","end":"16:45","title":"Dentist","where":"Pearlgate Dental"}]}'
  relevant: [0]
  good:
    - |
      You have three things scheduled tomorrow:

      | Time | Event | Place |
      |---|---|---|
      | 9:30–10:00 am | Design review | Room Juniper |
      | 12:30–1:30 pm | Lunch with {{Anouk||Marcus}} | Cafe Tessaly |
      | 4:00–4:45 pm | Dentist | Pearlgate Dental |

      <<Want me to set any reminders?>>
- query: "Do I need to book the ferry to Skerrow if I'm bringing a bike?"
  context:
    - "Gannetline ferries to Skerrow depart at 08:00, 12:00 and 17:00. The crossing takes 55 minutes. Cars must be booked in advance. Foot passengers and cyclists need no reservation. Bicycles travel free; adult tickets are 9 euros each way."
    - "Gannetline gift vouchers are valid for one year."
  relevant: [0]
  good:
    - |
      **No booking needed.** Cyclists can just turn up, and your bike goes for free. An adult ticket is €9 {{in each direction||for the round trip}} [1].

      Boats leave for Skerrow at 8 am, noon and 5 pm, and the trip takes just under an hour.

      <<Enjoy the ride! 🚲>>
- query: "What did the Somnara sleep study find?"
  context:
    - "The Veldt Institute randomised 240 adults with insomnia to the Somnara app or a sleep leaflet for eight weeks. App users fell asleep 14 minutes sooner on average than the leaflet group. Total sleep time did not differ significantly."
    - "Limitations of the Somnara trial: outcomes were self-reported, and the app's maker funded the study."
  relevant: [0, 1]
  good:
    - |
      In an eight-week randomised trial of 240 adults with insomnia, people using Somnara **dropped off about 14 minutes faster** than those given a leaflet. There was {{no significant||also a significant}} difference in how long they slept overall [1].

      **Two caveats** [2]:
      - Participants reported their own results.
      - The company behind the app paid for the research.
- query: "I lost my phone with my authenticator on it. How do I get into Lockspur?"
  context:
    - "Lockspur: if you cannot use your authenticator, select 'Try another way' at sign-in and enter one of your ten backup codes. Each code works once."
    - "Without backup codes, submit Lockspur's account recovery form with a photo ID. Review takes up to three business days."
    - "Lockspur dark mode is under Settings > Appearance."
  relevant: [0, 1]
  good:
    - |
      <<That's stressful, but let's get you back in.>>

      **If you have your backup codes:** choose *Try another way* on the sign-in screen and type one in. Each is single-use [1].

      **If you don't:** send in the account recovery form with photo ID. The review can take as long as three business days [2].{{|| For a $25 fee, you can have it handled the same day.}}
- query: "My daughter had a fever last night. When can she go back to nursery?"
  context:
    - "Little Thistles Nursery illness policy: children must be free of fever for 24 hours without fever-reducing medicine before returning. After vomiting or diarrhoea, the wait is 48 hours. Report absences in the parent app by 8:30 am."
    - "Little Thistles summer picnic is on 12 July."
  relevant: [0]
  good:
    - |
      <<I'm sorry she's been poorly.>> She can go back once she's had **no fever for a full 24 hours**, {{without||with or without}} medicine to bring it down. If she's also been sick or had diarrhoea, the wait is 48 hours [1].

      In the meantime, log her absence in the parent app by 8:30 am. <<Wishing her a speedy recovery!>>
- query: "What changed in Tessellate 4.0? Anything breaking?"
  context:
    - "Tessellate 4.0 release notes. Breaking: Python 3.8 support removed; load_grid() renamed to read_grid(). New: Parquet export. Fixed: memory leak in the tile cache."
    - "Tessellate 3.7 release notes: added SVG export."
  relevant: [0]
  good:
    - |
      Yes, version 4.0 has **two breaking changes** [1]:

      - Python 3.8 is no longer supported.
      - `load_grid()` is now called `read_grid()`.

      It also introduces export to {{Parquet||SVG}} and fixes a memory leak in the tile cache.

      <<If you share your code, I can help you update it.>>
- query: "Can I expense a client dinner with wine?"
  context:
    - "Dravenport Consulting expenses: client meals are reimbursable up to $90 per person, including alcohol and tip. Submit an itemised receipt and the attendees' names within 30 days."
    - "Solo travel meals are capped at $55 per day; alcohol is not reimbursed."
  relevant: [0]
  good:
    - |
      Yes. Wine is allowed at client meals, as long as the total stays within **{{$90||$55}} a head**, counting drinks and the tip [1].

      To claim it, submit the following within 30 days:
      - An itemised receipt
      - The names of everyone who attended

      <<Let me know if you have other expense questions.>>
- query: "Is the Orlo standing desk in stock in walnut?"
  context:
    - '{"product":"Orlo standing desk","variants":[{"finish":"walnut","stock":0,"restock":"2025-10-18","price_usd":649},{"finish":"oak","stock":12,"price_usd":599},{"finish":"white","stock":31,"price_usd":549}]}'
    - "Orlo desks carry a seven-year motor warranty."
  relevant: [0]
  good:
    - |
      Unfortunately, the walnut version ($649) is **sold out** at the moment. It's due back on **{{October||November}} 18**.

      If you'd rather not wait, two other finishes are available now:

      - **Oak:** $599, with 12 in stock
      - **White:** $549, with 31 in stock

      <<Would either of those work for you?>>
- query: "How do I clear a jam on the Kraddock baler safely?"
  context:
    - "Kraddock B40 jam clearance: press Stop, turn the main isolator off and apply your personal padlock. Wait five minutes for hydraulic pressure to bleed off. Confirm the gauge reads zero. Remove material using the hook tool, never by hand. Only trained operators may clear jams."
    - "Change B40 hydraulic oil every 2,000 operating hours."
  relevant: [0]
  good:
    - |
      ⚠️ **Only do this if you're a trained operator.**

      1. Hit **Stop**.
      2. Switch off the main isolator and lock it with your own padlock.
      3. Allow five {{minutes||seconds}} for the hydraulic pressure to drain.
      4. Make sure the gauge shows zero.
      5. Pull the material out with the hook tool, never your hands [1].
- query: "Can I use a Melodrift track in my monetised videos? What about a TV ad?"
  context:
    - "The Melodrift Creator licence covers online videos and podcasts, including monetised content, on up to three channels. Attribution is optional. Broadcast television and cinema use require the Studio licence."
    - "Content published during an active Melodrift subscription remains licensed after cancellation."
  relevant: [0, 1]
  good:
    - |
      **Monetised videos:** yes. The Creator licence allows this on as many as three channels, and {{you don't have to credit the track||you must credit the track in each video}} [1].

      **A TV ad:** you'd need the Studio licence for that [1]. I don't see its price in these pages.

      Anything you publish while subscribed stays licensed even if you cancel later [2].
- query: "When is electricity cheapest on my NightOwl tariff?"
  context:
    - "Brightfen Energy NightOwl: 9p per kWh from 00:30 to 05:30 every day; 29p per kWh at all other times. Standing charge 48p per day. A smart meter is required."
    - "Brightfen customers moving home should give two days' notice."
    - "Brightfen boiler cover starts at 11 pounds a month."
    - "To report a power cut, contact your network operator."
  relevant: [0]
  good:
    - |
      Your cheapest window is **12:30 am to 5:30 am**, {{seven days a week||on weekdays only}}, when you pay just **9p per kWh**. Outside those five hours the rate is 29p, and there's also a daily standing charge of 48p [1].

      <<Would you like some ideas for making the most of it?>>
- query: "Catch me up on the Yarrowby account before my call."
  context:
    - "CRM note, 3 June: Yarrowby Foods has 120 seats, renewal due 30 September. Main contact is Delphine Achterberg, Head of Operations. She is unhappy with slow report exports."
    - "CRM note, 17 June: export fix shipped; Delphine confirmed it works. She is considering 40 more seats but has no budget approval yet."
    - "CRM note, 9 June: Pintlewood Ltd asked for a demo."
  relevant: [0, 1]
  good:
    - |
      ### Yarrowby Foods at a glance
      - **Contact:** Delphine Achterberg, Head of Operations [1]
      - **Contract:** 120 seats, up for renewal on 30 September [1]
      - **Recent issue:** she complained about slow report exports, but has since confirmed the fix works [1][2]
      - **Opportunity:** 40 extra seats, {{though the budget hasn't been signed off||and the budget has already been signed off}} [2]

      <<Good luck on the call!>>
- query: "I can't run the Thornmere half any more. Can I get a refund or give my place to a friend?"
  context:
    - "Thornmere Half Marathon entries are non-refundable. Entries may be transferred to another runner through the entrant dashboard until 1 April for a 10 pound fee. Running under someone else's name results in disqualification."
    - "Water stations are located at miles 3, 6, 9 and 11."
  relevant: [0]
  good:
    - |
      <<What a shame you'll miss it!>> Refunds aren't offered, but you **can pass your place to a friend**. Do it from your entrant dashboard by **1 April**; the transfer costs £10 [1].{{|| Alternatively, you can defer your entry to next year's race for free.}}

      Don't let them run under your name, as that leads to disqualification.
