# Everyday words for pain, rashes and swellings. Model-written.
classes:
  hurts: =paining
  any_pain: stitch; niggle; (stabbing|burning|aching|sharp) (feeling|sensation)
  sore: (is|are) agony; (giving|gives) (me|him|her) (grief|trouble|hell); playing up
  exertion: =steps; upstairs; incline; slope; lawn; yard work; yardwork; hike; carry; swim; brisk; work out
  better: pass; quit; vanish; clear; gone; fine
  severe: dreadful; unreal; insane; vicious; savage; crippling; ferocious; hellish; massive
  groin_site: privates; top of {det} [{side}] (leg|thigh); bikini line; pubic (area|bone); crotch
  swollen: blown up; doubled in size; swolen; swelled up; like (a balloon|balloons|sausages|puddings|tree trunks)
  swelling_word: bulging; knot
  weight_like: weight; ton weight; brick; band; belt; vice; vise; clamp; fist; elephant; boulder; truck
  blade: knife; needle; dagger; screwdriver; nail; spike; skewer; poker; drill; ice pick; icepick
concepts:
  chest_pain:
    terms: |
      (clutch|grab|hold|grip) ~4 {det} chest; chest ~3 (agony|kill); chestpain
      ({blade}|stitch|catch|twinge|stab|raw) ~3 {in_the} ({chest_part}|heart|lung)
      {weight_like} ~3 (on|around|round|across|in) {det} chest; {pain} ~2 {in_the} (heart|lung)
      (someone|somebody|something) ~3 (sit|stand|press|squeeze|crush) ~2 chest; chest ~3 (crush|squeeze)
      (heart|lung) {is_sore}; heaviness across {det} front
      (pop|snap) ~3 {in_the} chest
  chest_tightness:
    terms: chest ~3 (tight|tighten); tight ~2 {in_the} chest; tight band
  pressing_pain:
    terms: |
      {weight_like} ~3 (on|around|round|across) {det} chest; tight band; chest ~3 (crush|squeeze)
      (someone|somebody|something) ~3 (stand|press|squeeze|crush) ~2 chest; heaviness across
  stabbing_pain:
    terms: like a {blade}; (driving|pushing|jabbing|sticking) a ~2 {blade}; a stab; jab of {pain}
  tearing_pain:
    terms: something ~1 (tear|rip|rupture|give way|gave way); (felt|feel) a (rip|tear)
  rib_pain:
    terms: |
      (catch|stitch|stab|twinge|something went) in {det} [{side}] side; (my|his|her) [{side}] side {is_sore}
      rib ~3 (crack|pop|snap|agony); (tender|sore) ~3 (touch|press) ~3 rib; (spot|point) ~2 {in_the} rib
  pinpoint_pain:
    terms: (put|point) ~2 finger on; (exact|particular|specific|tender) (spot|place|point); (sore|tender|hurt) (to|when I) (touch|press)
  pleuritic_pain:
    terms: |
      (each|every|deep) breath ~4 ({blade}|stab|agony|hurt|painful|kill); =breathing {hurts}
      ({blade}|stitch|catch|stab|hurt|{pain}) ~7 (when|whenever|if|as|time) (I|he|she) (breathe|breath|inhale|take a ~1 breath)
      hurt to breath; {cannot} (breathe|breath) (deeply|in) without ~1 {pain}
      {pain} ~3 (take|taking) [a] [deep] breath; shallow breath ~4 {pain}
  pain_on_movement:
    terms: |
      (turn|twist|roll|move|laugh) ~4 (agony|kill); (hurt|{pain}) ~5 (or|and|when I) (laugh|twist|turn over|roll over)
      (spring|press|palpate|compress) ~3 (rib|chest) ~1 reproduce
  eye_pain:
    terms: |
      {blade} ~3 (into|through) {the_part} {eye_site}; {pain} ~3 (round|through|into) {the_part} {eye_site}
      eye ~3 (gouged|explode|pushed out|pop out); (light|sunlight) hurt {det} eyes
      (hot|burning) (wire|iron|rod|needle|coal) ~1 {in_the} eye
  facial_pain:
    terms: |
      (weight|throb) ~2 {in_the} (face|cheek|sinus|sinuses); {facial_site} and ~2 {sore}; sinus infection
      (pressure|{pain}|throb) ~3 {in_the} forehead and ~1 (cheek|nose|eye); pressure ~2 {in_the} (eye|forehead)
  headache:
    terms: head ~3 (thump|bang|throb|explode|burst|hammer); headach; hedache; head ~2 in a (vice|vise)
  joint_pain:
    terms: |
      {joint_site} [and {joint_site}] ~3 (stiff|achy); (stiff|achy) [,] ~2 {joint_site}; {joint} ~4 (puffy|{sore})
      {pain} in (many|several|multiple|all {det}) {joint}
  worse_on_exertion:
    terms: |
      (if|when|whenever|every time) (I|he|she) ~1 (rush|hurry|exert|overdo it|push (myself|himself|herself))
      (stand|stop|sit|rest) ~6 (it|pain|this) ~1 {better}; {exertion} ~4 (bring|brings|brought|set|sets) it (on|off)
      (get|have|has) to stop ~3 {exertion}; {better} ~3 minutes ~2 rest
      (rest|pause|stop) ~6 (wear|wore) off; when (I|he|she) take rest
  crescendo_symptoms:
    terms: |
      (spray|nitro|nitroglycerin) ~2 (more|faster); used to ~8 now; (less and less|hardly any) (effort|exertion|activity)
      (take|takes) less ~3 (bring|trigger|set)
      ({pain}|angina|pressure) (on|with) (minimal|slight|trivial) (exertion|effort)
  relief_leaning_forward:
    terms: |
      hunch (over|forward); (sit|sitting) bolt upright; chin ~2 (stuck|stick|jut|push) (out|forward); (lean|sit) (forward|forwards) ~3 (only|help)
      (less|{better}) (when|if) (I|he|she) ~2 (lean|bend) (on|in front|over)
  worse_lying_down:
    terms: |
      {worse} ~2 (in bed|when ~2 (flat|in bed)|bend over); flat on {det} back ~2 (unbearable|agony|worse|impossible)
      (lie|lying|lay|laying) ~4 (unbearable|agony|impossible|bring it on|set it off)
      more (when|if) (I|he|she) (lie|lay); unbearable flat
      (lie|lying|lay|laying) (back|down|flat) ~3 worst
  worse_after_eating:
    terms: |
      (after|whenever|when) [I|he|she] ~3 (curry|pizza|takeaway|takeout|chili|late dinner|big (meal|dinner)|tomato)
      after (I|he|she) eat; after =eating (,|.|and|or)
  worse_on_straining:
    terms: (pop|stick|bulge|come) out ~5 (stand|cough|lift|strain); heavy lifting; lift ~2 (heavy|boxes|weights)
  attacks_in_clusters:
    terms: (two or three|several|three or four) a (day|night); (same|that) side of {det} (nose|face); set {det} (watch|clock)
  groin_lump:
    terms: |
      {swelling_word} ~6 {in_the} {groin_site}; {swelling_word} ~8 (next to|beside|by) {det} (privates|groin|testicle|penis)
      (slip|pop|go|goes|slide|tuck) back in; {swelling_word} ~5 (down there|below {det} (belt|waist)|where {det} (leg|thigh))
      {swelling_word} ~8 (pop|stick|poke) out ~4 (stand|cough|lift|strain)
      (ball|egg) ~8 (groin|scrotum); (ease|eased|pushed) back ~2 (finger|in)
      (stick|poke|bulge) out ~8 (groin|testicle|scrotum); (above|next to|beside) {det} [{side}] (testicle|scrotum) ~4 (stick|bulge|lump)
  leg_swelling:
    terms: |
      (sock|shoe) ~3 (dig|cut) in; {cannot} (get|fit) ~3 (shoe|boot); (dent|thumbprint|pit|mark|indentation) ~1 (stay|remain)
      (water|fluid) ~3 {in_the} {leg_part}
      {leg_part} ~2 like (bolster|log|barrel|elephant)
  facial_swelling:
    terms: |
      eye ~2 (puff|swell|swollen) shut; lips ~3 (twice|double) ~2 size
      (lip|tongue) ~1 (big|bigger|fat)
  hives:
    terms: |
      (come|came|broke|break) (up|out) in ~2 (lumps|bumps|blotches|weals); covered in ~2 (lumps|bumps|blotches)
      itchy [,] ~2 (lumps|bumps|blotches) (all over|everywhere)
  itchy_skin:
    terms: (scratch|scratches) (all|like|constantly|myself|himself|herself); {cannot} stop (scratch|itch); {im} [{very}] (itchy|itching|scratching)
  rash:
    terms: blotchy; =blotches; (red|pink) (dots|marks); skin ~2 (broke|break) out
  malar_rash:
    terms: |
      red mask; (rash|redness|patch) ~5 nose and ~2 cheeks; (like|shaped like|shape of) a butterfly
      butterfly shaped ~3 (face|cheek); red ~2 on both cheeks
  photosensitivity:
    terms: (sun|sunlight|beach) ~6 (rash|flare|worse|came up|break out|broke out); {worse} ~3 (sun|sunlight)
  erythema_nodosum:
    terms: (lumps|bumps|knots|nodule) ~4 front of {det} (leg|shin); (tender|painful|sore) [,] ~2 (lumps|bumps|knots) ~3 (leg|shin)
  jaundice:
    terms: |
      whites of {det} eyes ~4 (yellow|mustard|orange|lemon); (I'm|he's|she's|going|become|getting|bit) yellow; jaundiced; =yellowing
  flushing:
    terms: |
      (red as|color of|like) a (lobster|beetroot|beet|tomato); (face|neck|skin) ~4 (scarlet|crimson|sunburned|sunburnt|=flush)
      (turn|went|go|gone) [bright] (scarlet|crimson); (I'm|im|got|get) [all|bright] red and (hot|blotchy|warm)
  lymphadenopathy:
    terms: |
      gland ~5 (big|huge|sore|lumpy|golf ball|marbles); lumps ~2 {in_the} (neck|armpit|jaw); lymph node ~3 big
      (swelling|ball|knot) in {det} (armpit|neck)
  unusual_bleeding:
    terms: (nose|gum) ~3 bleed; bleeding ~2 (won't|doesn't) stop; nose bleed
  myalgia:
    terms: |
      (ache|aching) in every (limb|muscle|bone); aching limbs; (full|whole) body {pain}
  mouth_ulcers:
    terms: |
      (wound|blister) ~1 {in_the} mouth; sore mouth
  radiation_to_arm:
    terms: |
      into both arms
  epigastric_pain:
    terms: |
      epigastric (and|or) ~1 {pain}
  trunk_rash:
    terms: |
      upper body (erythema|redness|rash|flush)
