# Everyday words for general, heart, lung and gut symptoms, with common misspellings. Model-written.
classes:
  im: I'm; im; he's; she's; (I|he|she) {be}; (I've|ive|he's|she's) been
  breathless: =puffing; =huffing; out of puff; short of air; short of breathe; out of breathe
  phlegm: =flem; phlem; flegm; gunge; muck; crud; goo; junk; catarrh
  stool: number two; =bowels
  kilos: (#|a|two|three|four|six|seven|eight|nine|twelve|forty|half a|a couple of) (kgs|kilo|kilogram|lbs|pound|stone)
  heart: heart; heartbeat; heart beat; pulse; heart rate; ticker
  vomit: vomit; (throw|threw|thrown) up; puke; barf; spew; hurl; (be|being|been) sick
  cough_up: (cough|hack|bring|brought|spit|spat|hawk) up; coughing; coughed
  urine: urine; pee; wee; piss
# Words of symptoms in their kitchen senses.
ignore: |
  (=sweat|=squeezing|=crushing|=chill) (the|some|your); (.|then|to|cover and|let it) =chill
  =chill (until|before|overnight|in the (fridge|refrigerator|freezer))
  (=season|=sear|=grill|=drain|=add|=flake|=marinate|=cook|=mix|=stir in) [the] (tuna|mackerel|sardine|anchovy|swordfish|herring|coffee|espresso)
concepts:
  fever:
    terms: |
      feaver; fevor; {im} [{very}] (boiling|roasting); (burn|burnt) up
      (he's|she's|he is|she is|(he|she|baby|old) (got|gets|went|was)|forehead is) [{very}] hot
      (freezing|cold|shivering) (and|then) [then] (boiling|roasting); (bit|touch) of a {temperature}
      with a {temperature} (and|,|.|since|for)
    severe: raging {temperature}
  chills:
    terms: |
      (freezing|cold) (and|then) [then] (boiling|roasting|hot|sweat); (hot|boiling) (and|then) (cold|freezing)
      {cannot} get warm; (shake|shaking) with cold; teeth ~2 chatter; cold shivers
  sweating:
    terms: wet through; dripping wet; soaking wet
  night_sweats:
    terms: |
      (wake|woke|waking) ~4 (sweat|sweaty|wet|dripping|soaking|damp); night ~4 (sweat|=drenched|soaked)
      sweat ~2 (sheet|bedding|pajama|pyjama|in {det} sleep)
      (sheet|bedding|pajama|pyjama|pillow) ~3 (soaked|=drenched|wet|damp)
      change {det} (sheet|pajama|pyjama) ~3 night
  fatigue:
    terms: |
      drag (myself|himself|herself); =shattered; =zonked; =pooped; =bushed; wrung out; washed out
      running on empty; (don't|doesn't|not) have (the|any|much) (energy|strength)
      energy ~3 (low|gone|zero|down); (need|take|keep) ~1 nap; wear (me|him|her) out
      (I'm|im|I am|been) [{very}] weak; exausted; fatique; (sleep|slept) all day
      no get up and go; (feel|feeling) weakness
  prostration:
    terms: |
      (haven't|hasn't|not|barely|hardly) (left|leave|been out of|got out of|get out of) [{det}] bed
      (knock|knocked) (me|him|her) (flat|out|sideways|off {det} feet); =floored; laid (me|him|her) out
      like a ton of bricks; {cannot} (function|lift {det} head)
  malaise:
    terms: |
      (feel|felt) [{very}] (rough|grotty|dreadful|horrible|yucky|crappy|gross|bad|run down|wretched|blah)
      off color; not (myself|himself|herself); (look|looks) [{very}] (sick|poorly|awful|terrible)
      coming down with
  myalgia:
    terms: |
      (run|ran) over by; been beaten up; (every|all {det}) (muscle|bone) ~2 {sore}; bones {is_sore}
      (ache|achy|hurt|sore) from head to (toe|foot); even {det} (skin|hair) {hurts}; achey; bodyache
      {im} [{very}] aching; =aches (and|,) (chills|fever|shiver)
  weight_loss:
    terms: |
      weight ~3 (fallen|dropping|coming|come|melted) off; loosing ~2 weight; skin and bone
      (drop|lost|down|gone down) ~3 (size|notch); belt ~4 notch; down {kilos}
      (clothes|pants|trousers|jeans) ~3 (fall off|falling off); (look|become|gone|got) [{very}] (gaunt|thin|thinner)
      weight ~1 (reduce|decrease); (became|become|got) [{very}] (thin|skinny); fade away
  weight_gain:
    terms: (up|heavier by) {kilos}; {kilos} heavier; piled on
  appetite_loss:
    terms: |
      (don't|doesn't|not) (fancy|want|feel like) [any] (food|eating|anything to eat); pick at {det} food
      (not|isn't|hasn't been|haven't been|stopped) =eating; (won't|{cannot}) eat
      (don't|doesn't|not) (have|feel) ~2 (appetite|hungry)
      no hunger
  poor_feeding:
    terms: |
      (won't|not|isn't|{cannot}|refuse to|barely|hardly) (take|finish|manage|want|drink) ~2 (bottle|breast|boob|milk|formula|feed|sip)
      only ~3 (ounce|oz); (won't|not|{cannot}) (latch|suck); (pull|come) off the (breast|bottle)
      (feeding|nursing|drinking) ~2 (less|half|badly|down|worse); (barely|hardly) (feed|nurse|drink)
      (drier|dry) (nappy|nappies|diaper)
      off {det} (feeds|bottle|milk); (break|breaking) off ~1 feed
  irritability:
    terms: |
      clingy; grizzly; whiny; unsettled; (won't|{cannot}) (settle|be (consoled|soothed)); scream (all|the house)
      (febrile|hot|crying) and miserable
  pallor:
    terms: |
      (look|looks|pale|white) (like|as) a (ghost|sheet); (went|gone|turn|look|he's|she's) [{very}] (white|gray|grey)
      color ~2 =drained; peaky; ghostly; sallow; (tired|weak|=exhausted|dizzy) , pale; pale , (weak|dizzy)
      (face|lips) (is|are|look) white; (comment|remark) on {det} (color|pallor)
  dizziness:
    terms: |
      (head|everything) ~2 (spin|swim); see stars; wobbly when ~1 stand; dizy; lite headed; swimmy
      head (is|was) turning
  presyncope:
    terms: |
      (nearly|almost|going to|about to|gonna) (keel over|went down|go down|fall over); close to (fainting|passing out)
      (vision|everything) ~2 (go|went|goes) (black|dark|gray|grey)
  syncope:
    terms: keeled over; out cold; came to on the floor
  palpitations:
    terms: |
      {heart} ~4 (thud|bang|speed up|sped up|flop|lurch|somersault|going (mad|crazy|nuts|wild|haywire|berserk))
      (thud|bang|hammer|flop|flip|drum|quiver) ~3 {in_the} chest; palpatation; palpitate
      heart ~3 (odd|funny|weird|strange) (thing|beat); chest ~2 (flutter|pound|thump|race)
      heart ~3 (explode|burst|overdrive); {heart} ~2 (shot|shoot|spike) up; racy heart
      =flutters; {heart} ~2 too (quick|fast)
  irregular_heartbeat:
    terms: |
      fast [and] then slow; speed up and slow down; no (rhythm|pattern) to (it|the beat)
      {heart} ~6 (unsteady|jumpy|random|randomly|out of (whack|step|time)|off beat|offbeat|stop and start)
      (fish|bird) (flop|flap); a fib; {heart} ~4 (not|isn't|doesn't feel) (regular|steady|even)
      (watch|monitor) ~4 irregular
      {heart} ~2 jump (about|around); sometime fast [,] [and] sometime slow
      {heart} ~4 all over the (shop|map)
  rapid_regular_tachycardia:
    terms: |
      (watch|monitor|Fitbit) ~3 {from_170_to_240}; like a [light] switch; switch ~2 flip
      (and|then) [it] (just|suddenly) (stop|snap back|go back to normal); just as (suddenly|abruptly|quickly)
      too (fast|quick) to count
      heart ~2 (change|shift|kick) ~2 gear
  dyspnea:
    terms: |
      =huffing; =puffing; (short|out) of breathe; {cannot} breath; hard to breath; sips of air
      {cannot} (fill {det} lungs|get (any|much) air|draw breath|pull [any] air); starved (of|for) air
      breathing ~2 (bad|rough|hard work|an effort|strained|shallow|laboured); (out|run out) of air
      (fight|battle) to breathe; heavy breathing; breathe (hard|heavily); lose {det} breath
      {cannot} finish ~1 sentence; hard to (get|catch) ~2 (air|breath); breathing (has|is) (got|getting) worse
      half a breath; {cannot} (inhale|breathe in)
      {cannot} (take|get|draw) a (proper|good|decent|whole) breath; {cannot} (breathe|breath) (good|well|properly)
      short of puff; only (speak|say|manage) ~3 words at a time
  exertional_dyspnea:
    terms: |
      (stairs|steps|hill|walk) ~5 {breathless}; (stop|pause) ~3 (catch|get) {det} breath
      {breathless} ~2 (going|carry|doing|cross|run)
  dyspnea_on_minimal_effort:
    terms: |
      {breathless} ~4 (cross the room|dress|shower|sitting still|=talking|any (effort|activity)|doing (nothing|anything))
      {cannot} (get|walk|make it) (to|across) the (toilet|bathroom|room|kitchen|door) without
  orthopnea:
    terms: |
      (lie|lying|lay|laying) ~7 (drown|suffocate|{breathless}); (stack|pile) of pillow
      (have|has|had|need) to sit [bolt] (up|upright) ~2 (breathe|breath)
      (drown|suffocate) ~4 (lie|lying|lay|flat); (night|nights) in (a|the|his|her|my) (chair|armchair|recliner)
      {cannot} breathe ~2 (lie|lying|lay|laying)
  nocturnal_dyspnea:
    terms: (shot|bolt|jolt|sat) ~2 (out of|from) sleep; jolt awake; open ~1 window ~3 (air|breathe)
  wheezing:
    terms: |
      weeze; weezy; wheez; (whistle|squeak) ~4 (breathe|breath) out; (whistle|squeak) ~2 {in_the} (chest|lung)
      (breathe out|exhale) ~4 whistle; whistly; whistling (sound|noise)
      wheezier; whistle (sound|noise)
  stridor:
    terms: |
      (squeak|rasp|squeal|honk|screech|crow) ~5 (breathe in|breath in|when ~1 breathe|(each|every) breath)
      (noise|sound) ~4 (breathe|breath) in; (strange|weird|funny|loud|harsh) (noise|sound) ~3 breathe
      (rasp|rough|harsh|noisy) ~1 (intake of breath|in breath); (rough|loud) (sound|noise) ~3 (take|taking) (breath|air); breathing ~1 noise
  choking:
    terms: |
      being strangled; throat ~4 (swell|swollen|narrow|blocked|closing (up|in)); through a straw ~2 throat
  brief_suffocation:
    terms: |
      {cannot} (pull|draw|suck|take) [any|a] (air|breath) in; no air ~2 (in|through)
      {cannot} breathe ~5 (seconds|a minute|half a minute); throat ~2 (close|closed) ~5 (seconds|minute)
      {cannot} (breathe|inhale) ~2 make a sound
      {cannot} (inhale|breathe|breathe in) or (call|cry|shout|scream); (airway|throat) ~2 (close|closed|shut) (off|completely)
      (windpipe|throat|airway) ~4 (snap|slam) shut; air ~2 not going (in|inside)
  whoop:
    terms: |
      (cough|fit) ~8 (gasp|crow) (afterward|after|at the end); gasp (afterward|at the end|between)
      (drag|suck|gulp) in ~4 (noisy|loud) (breath|gasp); =whooping ~2 (breathe|breath|after)
  barking_cough:
    terms: |
      (honk|honking) ~2 (cough|goose); cough ~5 (honk|goose|sea lion|puppy); sea lion; (he|she|and|to) bark
      bark noise
  coughing_fits:
    terms: |
      coughs and coughs; cough ~3 till; cough ~5 {cannot} (breathe|catch|stop)
      cough ~2 (head off|lungs out|guts up); cough ~6 (turn|go|goes|went) (red|blue|purple)
      (hard|big|bad) (coughing|bout); cough ~3 in (fits|bursts|bouts|spasms|waves)
      (come|comes) in ~1 (fits|bursts|bouts|spasms) ~5 (breath|breathe|vomit); (rapid|consecutive|successive) ~1 =coughs
      (many|several) cough ~1 (together|in a row); cough ~2 (without stop|non stop)
  vomiting_after_cough:
    terms: |
      (cough|fit) ~8 (so (bad|hard|violent)|and then|and) [that] [I|he|she] ({vomit}|gag|retch)
      {vomit} (afterward|at the end) ~3 (cough|fit); cough ~8 (bring|brought) up ~1 (milk|feed)
      {vomit} ~3 from [the] cough
  hemoptysis:
    terms: |
      (blood|pink|red) ~2 (in|on) {det} (hanky|handkerchief|tissue); (spat|spit|cough up) ~3 red
      {cough_up} ~8 (bit|trace|little|some) [of] blood; cough ~4 bloody; {phlegm} ~3 (red|pink) (streak|fleck)
  productive_cough:
    terms: |
      {cough_up} ~4 {phlegm}; {cough_up} ~2 stuff; =flem; phlem; phlegmy; (mucus|mucous) ~2 {in_the} (chest|lung)
  purulent_sputum:
    terms: |
      {cough_up} ~6 (green|yellow|brown|rusty|foul|smelly) ~1 ({phlegm}|stuff)
      (cough|bring) up ~5 (color|darker|green|yellow|brown); {phlegm} ~3 changed color
      (eggcup|spoonful|tablespoon|mouthful|handful) of ~2 {phlegm}; (more|extra) (mucus|mucous) than
      {phlegm} ~2 (thicken|darken)
  frothy_sputum:
    terms: |
      (bubble|gurgle) ~3 (breathe|chest); (chest|breathing) ~2 (bubbly|gurgle); {cough_up} ~2 (pink|bubbly)
      foam ~4 cough
  cough:
    terms: coff; caugh; couph
  chronic_cough:
    terms: |
      cough ~5 {cannot} (shift|shake|get rid of); smoker's cough; usual cough; cough ~3 since ~1 (spring|summer|autumn|fall|winter|Christmas)
      cough ~4 (on|going on) for (=weeks|=months); cough ~5 for =weeks; cough ~6 every (day|morning)
      (for|over) ~1 (=months|=years) ~3 cough
  retractions:
    terms: (tummy|belly|rib|chest|neck|skin) ~3 (tug|suck|cave|sink|draw) in; belly breathing; head bobbing
  tachypnea:
    terms: |
      breathe {very} (fast|quick|quickly); breathing ~2 (fast|rapid|quick); =panting
      overbreathe
  hypoxia:
    terms: (lip|finger|fingertip) ~3 (blue|bluish|purple|dusky); (oxygen|O2) ~3 low; low oxygen
  nausea:
    terms: nautious; nausious; nauseus; stomach ~2 (churn|turn); green around the gills
  vomiting:
    terms: vomitt; spew; (been|was|were) sick (twice|once|everywhere|all over|# times); (brought|bring) up {det} (dinner|lunch|food|milk)
  repeated_vomiting:
    terms: |
      {vomit} ~3 (all (=evening|morning|afternoon)|again and again|{det} guts|for hours|several times|many times)
      {cannot} stop {vomit}; (night|=evening|hours|fit|round) of ~1 {vomit}
      vomit ~1 many time
  diarrhea:
    terms: |
      diarhea; diarrea; diahrrea; diarreah; diarrhia; the (trots|squits); runny (tummy|bowel)
      (run|rush|dash) to the (toilet|bathroom|loo); {cannot} (stop going to|get off) the (toilet|loo)
  heartburn:
    terms: |
      repeat on me; (fire|fiery|hot feeling|burn) ~5 (up from|behind|up into) {det} (stomach|breastbone|throat|chest)
      (fire|=burn) {in_the} chest; chest ~2 on fire; (bile|acid|sour stuff|sour liquid) ~4 (throat|mouth)
      (burp|belch) ~2 (acid|sour); taste ~3 (sick|vomit|bile); Pepto; Pepcid; Zantac; acidity
      =burning ~5 (chest|breastbone) ~4 after (eat|meal|food|dinner)
      sour water; =burning ~3 (pit of|from) {det} stomach
      =burning ~3 (gullet|esophagus|food pipe); alginate
  pale_stools_dark_urine:
    terms: |
      {urine} ~4 (dark|darker|Coke|cola|tea|orange|brown); dark ~1 {urine}; {stool} ~4 (putty|chalk|won't flush)
  dysphagia:
    terms: |
      (food|drink|water) ~3 (won't go down|down the wrong way|back (up|out) ~2 nose); choke ~2 (eat|drink|swallow)
      {cannot} get ~2 down {det} throat; (won't|will not|{cannot}) (take a sip|swallow)
  heavy_periods:
    terms: |
      bleed ~2 (heavily|a lot|through) ~5 (period|month|pad|tampon); (=periods|=period) ~4 (flood|last ~2 (week|# days))
      heavy (flow|monthly|cycle); (change|through) ~3 (pad|tampon) ~2 hour
      monthly bleeding ~3 (much|heavy|long)
  iron_deficiency_signs:
    terms: crunch ~1 ice; always (cold|freezing); cold all the time; (hands|feet) ~3 always cold
