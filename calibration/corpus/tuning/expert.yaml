# Model-written and model-labelled.
- query: "How long is the warranty on a Pyrelle blender?"
  reference: "Five years on the motor, one year on the jug."
  good:
    - |
      Your blender has two warranty periods:

      - **Motor:** {{5 years||2 years}}
      - **Jug:** 12 months

      It's worth keeping your receipt somewhere safe in case you need to claim.
- query: "A pan of oil has caught fire. What should I do?"
  reference: "Turn off the heat and cover the pan with a metal lid if safe. Never use water. If it spreads, get out and call emergency services."
  good:
    - |
      If you can do so safely, **switch off the burner** and slide a metal lid over the pan. {{Don't put any water on it||Pour water on it if the flames persist}}. If the fire spreads, leave right away and call the emergency services from outside.
- query: "What's the time complexity of binary search?"
  reference: "O(log n)"
  good:
    - |
      Binary search runs in **{{logarithmic time, O(log n)||linear time, O(n)}}** in the worst case. Remember that the input has to be sorted first, otherwise the result won't be reliable.
- query: "Will antibiotics help my cold?"
  reference: "No. Colds are viral and antibiotics act only on bacteria. Rest and fluids are advised."
  good:
    - |
      Sorry you're feeling rough! {{Antibiotics won't help, since a cold is caused by a virus||Antibiotics will help, since they kill the virus behind a cold}}. Get plenty of rest, keep drinking fluids, and check with a doctor if things get worse.
- query: "Who approves purchases over $10,000 at Welkin Forge?"
  reference: "The finance director."
  good:
    - |
      Anything above $10,000 needs sign-off from {{the **director of finance**||your **line manager**, rather than anyone in finance}}. Including the supplier's quote with your request should help move things along.
- query: "Why do we have seasons?"
  reference: "Earth's axial tilt changes the angle and duration of sunlight through the year. Distance from the Sun is not the cause."
  good:
    - |
      Great question! Seasons happen because {{Earth's axis is tilted||Earth moves closer to and farther from the Sun}}. In summer, your part of the world gets stronger sunlight, which warms the land and sea, while in winter the light is weaker.
- query: "Can I change the name on a Skylorn ticket?"
  reference: "Tickets can't be transferred to another person. Spelling corrections of up to three characters are free."
  good:
    - |
      It depends on the change:

      - **Fixing a typo:** you can correct up to three letters {{at no cost||for a $40 fee}}.
      - **Giving the ticket to someone else:** this isn't allowed.

      Would you like help with a correction?
- query: "How do I undo my last git commit but keep the changes staged?"
  reference: "git reset --soft HEAD~1"
  good:
    - |
      Run this from your repository:

      ```bash
      git reset {{--soft||--hard}} HEAD~1
      ```

      That moves your branch back one commit and leaves your changes staged, ready to commit again.
- query: "What internal temperature should chicken reach?"
  reference: "165°F (74°C)"
  good:
    - |
      Cook it until the thickest part reads **{{74 °C, or 165 °F||54 °C, or 130 °F}}**. An instant-read thermometer is the easiest way to check; just keep the tip away from the bone.
- query: "What happens to bond prices when interest rates rise?"
  reference: "Prices of existing fixed-rate bonds fall. Longer-duration bonds fall more."
  good:
    - |
      Existing fixed-rate bonds **lose value**, because newly issued ones pay more and buyers want a discount on the old ones. The effect is strongest for {{long-duration||short-duration}} bonds, so it's worth checking what your portfolio holds.
- query: "Is the Averlane Museum open on Mondays?"
  reference: "Closed Mondays. Open Tuesday to Sunday, 10 to 5."
  good:
    - |
      {{No, Monday is the one day it's shut||Yes, it's open on Mondays as usual}}. You can visit from Tuesday through Sunday between **10 am and 5 pm**. Enjoy the exhibits!
- query: "What's 15% off an $80 jacket?"
  reference: "$68 after a $12 discount."
  good:
    - |
      To work it out, multiply the price by 0.15 and subtract the result from the original. You'll pay **{{$68||$65}}** for the jacket, before any sales tax.
- query: "Can I keep lilies in a flat with a cat?"
  reference: "No. True lilies are highly toxic to cats and cause kidney failure. All parts, including pollen and vase water, are dangerous."
  good:
    - |
      **Please don't.** True lilies can cause kidney failure in cats. {{Every part is a risk, even the pollen and the water in the vase||Only the bulb is a risk, as the pollen and vase water are harmless}}. If your cat has been near one, ring a vet straight away.
- query: "How long does Cloudmarrow keep deleted files?"
  reference: "They stay in Trash for 45 days and are then permanently erased. Support cannot recover them after that."
  good:
    - |
      Deleted files sit in your **Trash for 45 days**. After that they're wiped, {{and even the support team can't bring them back||but the support team can still bring them back on request}}. If you're missing something, I'd check there soon.
- query: "Who wrote Middlemarch?"
  reference: "George Eliot (Mary Ann Evans)"
  good:
    - |
      *Middlemarch* was written by **{{Mary Ann Evans, better known as George Eliot||Elizabeth Gaskell}}**. It follows several intertwined lives in a provincial English town and is often ranked among the greatest novels in the language.
- query: "What's the difference between HTTP 401 and 403?"
  reference: "401 means valid authentication is missing. 403 means the server understood the request but refuses permission."
  good:
    - |
      Here's the short version:

      | Code | Meaning |
      |---|---|
      | 401 | You haven't supplied valid credentials |
      | 403 | {{You aren't allowed to access this resource||The server crashed while handling the request}} |

      Happy to help debug if you share the response.
- query: "When does open enrolment end at Gildersome Labs?"
  reference: "November 15"
  good:
    - |
      You have until **{{the 15th of November||the 15th of December}}** to make your benefit choices. I'd set a reminder a few days ahead so you have time to compare plans.
- query: "Which way do I turn a bike's left pedal to remove it?"
  reference: "Clockwise, as seen from the pedal side. The left pedal is reverse-threaded."
  good:
    - |
      Facing the left side of the bike, turn the spanner **{{clockwise||anticlockwise}}** to loosen the pedal. If it's stuck, a little penetrating oil and a longer lever usually do the trick.
- query: "What does a p-value of 0.03 mean?"
  reference: "If the null hypothesis were true, results at least this extreme would occur 3% of the time. It is not the probability that the null is true."
  good:
    - |
      It means {{that, assuming the null hypothesis holds, you'd see data this extreme or more so about 3 times in 100||there is a 3% probability that the null hypothesis is true}}. That falls below the usual 0.05 threshold, though it says nothing about how large the effect is.
- query: "Is the Tidewren watch OK for swimming?"
  reference: "Yes for pool and open-water swimming, to 50 m. Not for scuba diving."
  good:
    - |
      Yes! 🏊 It's rated to **50 metres**, so both the pool and open water are fine. {{Just take it off for scuba diving||You can wear it scuba diving too}}. A quick rinse afterwards is a good habit.
- query: "What's the capital of Australia?"
  reference: "Canberra"
  good:
    - |
      Australia's capital is **{{Canberra||Melbourne}}**. Many people guess Sydney because it's so well known, but the federal parliament doesn't sit there.
- query: "How should I treat a minor burn?"
  reference: "Cool under running water for 20 minutes, remove jewellery, and cover loosely with cling film. Do not use ice or butter."
  good:
    - |
      1. Hold it under cool running water for **20 minutes**.
      2. Slip off any rings or watches nearby.
      3. {{Avoid ice and butter||Press ice directly on the skin}}.
      4. Lay cling film loosely over the area.

      Get medical help if the burn is large or deep.
- query: "What's the minimum age to rent from Roamstead Cars?"
  reference: "21. Drivers under 25 pay a $20 daily surcharge."
  good:
    - |
      You can rent from the age of **21**. Until you turn 25, there's a young-driver charge of $20 {{for each day of the rental||in total, however long the rental}}, so remember to budget for that.
- query: "Are Python tuples mutable?"
  reference: "No, tuples are immutable, though they may contain mutable objects."
  good:
    - |
      {{No. Once a tuple is created, you can't add, remove or replace its items||Yes. After a tuple is created, you can freely add, remove or replace its items}}. If it holds something mutable, such as a `list`, that inner object can be changed in place.
- query: "When did the Berlin Wall fall?"
  reference: "9 November 1989"
  good:
    - |
      The Wall fell on the night of **November 9, {{1989||1991}}**, when crowds gathered at the checkpoints and the guards let them through. It became a defining image of the end of the Cold War.
- query: "What does error E4 mean on a Lavenna dishwasher?"
  reference: "It isn't draining. Clean the filter and check the drain hose for kinks."
  good:
    - |
      **E4** means {{water isn't emptying from the machine||the heating element has failed; it's unrelated to drainage}}. Switch it off, then:

      - Take out the filter and rinse it
      - Make sure the hose at the back isn't bent or pinched

      Let me know if the code comes back!
- query: "Which notes are in a D major chord?"
  reference: "D, F sharp, A"
  good:
    - |
      A D major triad is made up of **D, {{F♯||F natural}} and A**. Those are its root, third and fifth, and you can stack them in any order to get different voicings.
- query: "Does a wider aperture give more or less depth of field?"
  reference: "Less. A wide aperture (low f-number) gives a shallow depth of field."
  good:
    - |
      Opening up to something like **f/1.8** {{leaves a thinner slice of the scene in focus||brings much more of the scene into focus, front to back}}. It also lets in more light, which is handy when you're shooting indoors.
- query: "Do Copperlark reward points expire?"
  reference: "Only after 18 months with no account activity. Any purchase resets the clock."
  good:
    - |
      They can, but only if your account sits unused for **{{a year and a half||six months}}**. Buying anything at all restarts the countdown, so regular shoppers have nothing to worry about.
- query: "When should I prune forsythia?"
  reference: "Right after it flowers in spring. It blooms on old wood, so winter pruning removes the buds."
  good:
    - |
      The best time is **{{in spring, as soon as the blooms fade||in midwinter, well before it blooms}}**. Use clean, sharp secateurs and take a few of the oldest stems right down to the base to keep the shrub open. 🌼
- query: "Can a player be offside from a throw-in?"
  reference: "No. There is no offside offence when receiving the ball directly from a throw-in."
  good:
    - |
      {{No, a player who gets the ball straight from a throw-in can't be called offside||Yes, a player who gets the ball straight from a throw-in can be called offside}}. On the next pass in open play, the usual offside rule applies.
- query: "Where does Nordvessel store EU customer data?"
  reference: "In Frankfurt, with backups in Dublin. It never leaves the EU."
  good:
    - |
      EU customer data is hosted in **Frankfurt**, and backup copies are held in **{{Dublin||Virginia}}**. If you need this in writing for a compliance review, I can help you draft a request.
- query: "How should we store user passwords?"
  reference: "Hash them with a slow, salted algorithm such as Argon2id or bcrypt. Never use plaintext, reversible encryption or fast hashes like MD5."
  good:
    - |
      Store only a **hash** of each password, never the password itself.

      - Use {{Argon2id or bcrypt||MD5, since a fast hash is best}}.
      - Give every password its own random salt.
      - Rely on a well-maintained library rather than writing your own.
- query: "What gas do plants take in for photosynthesis?"
  reference: "Carbon dioxide"
  good:
    - |
      Plants take in **{{CO₂||nitrogen}}** through tiny pores in their leaves called stomata. Using energy from sunlight, they combine it with water to make sugar, and release oxygen along the way.
- query: "How much parental leave does Ambervale offer?"
  reference: "Sixteen weeks at full pay for all parents, including adoptive parents, after six months of service."
  good:
    - |
      Once you've been with Ambervale for six months, you're entitled to **16 weeks** on {{your full salary||half your salary}}. This applies to every parent, including those who adopt. Congratulations if you're expecting a new arrival!
- query: "Is 'mano' masculine or feminine in Spanish?"
  reference: "Feminine: la mano."
  good:
    - |
      *Mano* is **{{feminine, so you say *la mano*||masculine, so you say *el mano*}}**. It's a good idea to learn each noun together with its article, since endings aren't always a reliable guide.
- query: "How is gross profit calculated?"
  reference: "Revenue minus cost of goods sold. Operating expenses and tax are not deducted."
  good:
    - |
      Start with your sales revenue and subtract the direct cost of the goods you sold. {{Overheads and tax don't come into it at this stage||Then take off operating expenses and tax to reach gross profit}}. Tracking it monthly is a useful check on your pricing.
- query: "Can I have a campfire at Larkhollow Park?"
  reference: "Only in the provided fire rings, and not during July or August. Gas stoves are allowed all year."
  good:
    - |
      Yes, with a couple of limits:

      - Fires must stay inside the park's **fire rings**.
      - They're banned in **July and August**.

      {{You can cook on a gas stove in any month||Gas stoves are banned in those two months as well}}. Have a great trip! 🏕️
- query: "What happens to total resistance when I add resistors in parallel?"
  reference: "It decreases, and is always lower than the smallest individual resistor."
  good:
    - |
      The total resistance {{**drops**, ending up below even your smallest resistor||**rises**, ending up above even your largest resistor}}. If you tell me the values you're using, I can work out the exact figure for you.
- query: "Does Fennimore Print deliver to Canada?"
  reference: "Yes, in 7 to 10 business days. The customer pays any import duties."
  good:
    - |
      Yes, Fennimore Print ships to Canada! 🇨🇦 Orders take **seven to ten working days** to arrive, and any import duties are {{your responsibility||covered by Fennimore}}. Is there anything else you'd like to know?
