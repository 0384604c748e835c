# Pain: where it is, where it spreads, what it is like and what changes it. Model-written.
classes:
  any_pain: |
    {pain}; tenderness; TTP; cramp; twinge; agony; =throbbing; =burning; =stabbing
  sore: |
    {hurts}; tender; throb; =burning; =burns; cramp; sting
  the_part: |
    [{det}|one|one of (my|his|her|the)|each|either|that] [{side}|entire|whole] [anterior|lateral|posterior]
  in_the: |
    (in|of|over|on|at|around|across|behind|under|inside|within|along|near|between|affecting|below|beneath|above|down by|involving|overlying) {the_part} [(side|sides|middle|center|centre|front|part|area|region) of {the_part}]
  pain_in: |
    ({any_pain}|=hurts|stab) ~2 {in_the}; {any_pain} ~2 (located|localized|centered|felt) {in_the}
    {any_pain} {in_the} ~2 and {the_part}
  is_sore: |
    [{be}|has|have|had|that] [{very}] {sore}; (does|do) {hurts}; and ~2 [{be}|has|have] {hurts}
    {be} [{very}] ~1 and {sore}; (still|really|also|just|both) {sore}; (start|began) [to] {sore}
  sore_part: |
    {sore} [,] [swollen|and swollen|red] [{side}]
  spreads: |
    radiate; radiation; spread; shoot; go; goes; going; went; move; travel; extend; refer; run; bore
    rad
  to_the: |
    (to|into|down|up|towards|toward|through|across|along|between) [to|into|through]
  worse: |
    worse; worst; worsen; aggravate; exacerbate; increase; intensify; provoke; trigger; precipitate
    (brought|bring) on; set off; flare; come on; hurt [more]; painful
    more (prominent|pronounced|noticeable|severe|intense)
  better: |
    better; relieve; relief; improve; ease; alleviate; resolve; subside; settle; lessen; abate
    (go|goes|went|going) away; disappear; stop; fade; help; (wear|wore) off; ease (off|up)
    calm down; let up; respond
  upon: |
    with; when; whenever; on; upon; by; during; after; while; if; as; from; every time; following
  exertion: |
    exertion; exert; exercise; effort; activity; walk; climb; stairs; uphill; run; jog; hurry; mow
    shovel; physical work; sport; tennis; golf; physical activity; hill; bike; cycle; garden
    housework; workout; gym; treadmill; rush
  at_rest: |
    at rest; (when|while) ~3 (=resting|=sitting|=reading|=watching|=sleeping|=relaxing); sitting (still|down)
    watching (TV|television|telly); doing nothing
  chest_part: |
    chest; thorax; thoracic; sternum; sternal; breastbone; substernal; retrosternal; precordial
    precordium; midsternal; parasternal
  belly: abdomen; abdominal; abd; abdo; belly; tummy; stomach; gut
  joint: joint; knuckle; polyarticular; MCP; PIP
  severe: |
    severe; intense; excruciating; unbearable; agonizing; agonising; terrible; horrible; awful
    extreme; worst; really bad; very bad; blinding; intolerable; incredible; brutal; very painful
    horrendous; horrific; killer; searing; so bad
  pain_word: |
    {pain}; headache; earache; backache; stomachache; CP; hurt; sore throat; odynophagia; otalgia
  headache_site: head; skull; scalp
  frontal_site: forehead; brow; eyebrow
  temple_site: temple; temporal [region|area]
  eye_site: eye; orbit; eye socket; eyeball
  facial_site: |
    face; facial; cheek; cheekbone; sinus; sinuses; maxilla; maxillary [sinus]; frontal sinus
  tooth_site: tooth; teeth; dental; gum
  jaw_site: jaw; mandible; chin
  rib_site: rib; rib cage; ribcage; chest wall; costal
  upper_back_site: |
    upper back; mid back; middle back; shoulder blade; scapula; scapular; interscapular
    thoracic spine
  back_site: back; lower back; lumbar; spine
  abdominal_site: |
    [lower] {belly}; periumbilical; umbilicus; navel; RLQ; LLQ; lower quadrant; suprapubic; pelvis
    pelvic
  epigastric_site: |
    epigastric [region|area]; epigastrium; midepigastric; upper {belly}; (pit|top) of {det} {belly}
    RUQ; LUQ; upper quadrant; hypochondrium
  flank_site: flank; loin; kidney; costovertebral angle
  groin_site: groin; inguinal [region|area|canal]
  testicular_site: testicle; testicular; testis; testes; scrotum; scrotal
  arm_site: |
    [upper] arm; forearm; elbow; bicep; upper (extremity|limb)
  leg_site: leg; thigh; shin; lower (extremity|limb)
  calf_site: calf; calves
  foot_site: foot; feet; toe; heel; sole; ankle
  joint_site: |
    {joint}; wrist; knee; finger; hand
concepts:
  headache:
    broader: [pain]
    terms: |
      headache; head ache; cephalgia; cephalalgia; HA; {headache_site} {any_pain}
      {pain_in} {headache_site}; {headache_site} {is_sore}; {sore_part} {headache_site}
      head ~2 (pound|split); pounding head; (splitting|pounding|banging|thumping) head
  frontal_pain:
    broader: [headache]
    terms: |
      {frontal_site} {any_pain}; {pain_in} {frontal_site}; {frontal_site} {is_sore}
      {sore_part} {frontal_site}; frontal ~1 (headache|{any_pain}|pressure)
      (headache|pressure) ~2 {in_the} forehead
  temple_pain:
    broader: [headache]
    terms: |
      {temple_site} {any_pain}; {pain_in} {temple_site}; {temple_site} {is_sore}
      {sore_part} {temple_site}
      (temporal|bitemporal|unilateral|one sided|left sided|right sided) ~2 headache
      headache ~3 {in_the} temple; (headache|{pain}) ~3 (one|left|right|same) side of {det} head
      hemicrania; (one|left|right) side of {det} head ~2 {sore}
      headache ~2 (unilateral|one sided|left sided|right sided|on (one|the left|the right) side)
  eye_pain:
    broader: [pain]
    terms: |
      {eye_site} {any_pain}; {pain_in} {eye_site}; {eye_site} {is_sore}; {sore_part} {eye_site}
      (periorbital|retroorbital|retro orbital|peri orbital|orbital|supraorbital|ocular) ~2 ({pain}|headache)
      (headache|poker|ice pick|icepick|knife|stab|drill) ~5 {in_the} eye
      headache ~3 (periorbital|retroorbital|retro orbital)
  facial_pain:
    broader: [pain]
    terms: |
      {facial_site} {any_pain}; {pain_in} {facial_site}; {facial_site} {is_sore}
      {sore_part} {facial_site}
      (face|facial|sinus|cheek|maxillary) [{pain} (and|or)] (pressure|fullness|heaviness|headache)
      (pressure|fullness|heaviness) ~3 {in_the} (face|cheek|sinus|sinuses|cheekbone|nose|maxillary)
      (face|cheek) ~2 (full|heavy); (tender|tenderness) ~5 (sinus|sinuses|maxillary)
      (sinus|sinuses) ~3 tender; pressure ~2 (under|behind|between|around|below) {det} eye
      (pressure|headache) ~6 (bend|bent|lean) (over|down); (sinus|sinuses) : ~2 tender
      (pain|pressure) ~1 (below|under|beneath|between) {the_part} eye
      heavy feeling ~2 (face|eye|cheek)
  tooth_pain:
    broader: [pain]
    terms: |
      toothache; {tooth_site} {any_pain}; {pain_in} {tooth_site}; {tooth_site} {is_sore}
      {sore_part} {tooth_site}
  ear_pain:
    broader: [pain]
    terms: |
      earache; otalgia; ear {any_pain}; {pain_in} ear; ear {is_sore}; {sore_part} ear
      (pull|tug|rub|grab|hold|bat|touch|clutch) ~3 ear; ear (pull|tug|fullness|pressure)
      (fullness|pressure) {in_the} ear; ear ~2 (full|blocked|plugged|clogged); ear ~3 (bother|throb)
      otitis [media]
  jaw_pain:
    broader: [pain]
    terms: |
      {jaw_site} {any_pain}; {pain_in} {jaw_site}; {jaw_site} {is_sore}; {sore_part} {jaw_site}
  neck_pain:
    broader: [pain]
    terms: cervicalgia; neck {any_pain}; {pain_in} neck; neck {is_sore}; {sore_part} neck
  sore_throat:
    terms: |
      pharyngalgia; (raw|scratchy) throat; throat ~2 (raw|scratchy|on fire)
      swallow ~1 (razor|glass|knives); pharyngitis
  painful_swallowing:
    broader: [sore_throat]
    terms: |
      odynophagia; painful swallow; ({pain}|hurt|painful|sore) ~3 (to|{upon}) ~1 swallow
      swallow ~2 (painful|hurt)
  chest_pain:
    terms: |
      angina like {pain}; (tender|tenderness) ~4 {in_the} ~2 {chest_part}
      (elephant|weight|band|vice|vise) ~3 (on|around|across) {det} chest
      (pressure|squeeze|heaviness|crush) ~3 {in_the} {chest_part}
      {chest_part} ~1 (pressure|heaviness|squeeze); stab ~1 {in_the} chest
      (angina|anginal) (symptom|episode|attack|pain)
  chest_tightness:
    terms: |
      (tightness|pressure|heaviness|squeeze|constriction) ~2 {in_the} {chest_part}
      {chest_part} (tightness|constriction)
  rib_pain:
    broader: [chest_pain]
    terms: |
      {rib_site} {any_pain}; {pain_in} {rib_site}; {rib_site} {is_sore}; {sore_part} {rib_site}
      ({any_pain}|tender) ~5 {in_the} ~2 rib; {pain} ~2 in (my|his|her) [{side}] side
      (spot|place|area) ~2 rib ~4 ({sore}|kill)
      (snap|crack|pop) ~2 in (my|his|her) (side|rib|chest); (palpation|press) ~5 rib ~3 {pain}
      {pain} ~1 (under|below|beneath) {the_part} breast
  upper_back_pain:
    broader: [back_pain]
    terms: |
      {upper_back_site} {any_pain}; {pain_in} {upper_back_site}; {upper_back_site} {is_sore}
      {sore_part} {upper_back_site}
  back_pain:
    broader: [pain]
    terms: |
      backache; lumbago; LBP; {back_site} {any_pain}; {pain_in} {back_site}; {back_site} {is_sore}
      {sore_part} {back_site}
  abdominal_pain:
    broader: [pain]
    terms: |
      stomachache; bellyache; tummyache; colic; {abdominal_site} {any_pain}
      {pain_in} {abdominal_site}; {abdominal_site} {is_sore}; {sore_part} {abdominal_site}
      upset stomach
  epigastric_pain:
    broader: [abdominal_pain]
    terms: |
      epigastralgia; dyspepsia; {epigastric_site} {any_pain}; {pain_in} {epigastric_site}
      {epigastric_site} {is_sore}; {sore_part} {epigastric_site}
  flank_pain:
    broader: [pain]
    terms: |
      {flank_site} {any_pain}; {pain_in} {flank_site}; {flank_site} {is_sore}
      {sore_part} {flank_site}
  groin_pain:
    broader: [pain]
    terms: |
      {groin_site} {any_pain}; {pain_in} {groin_site}; {groin_site} {is_sore}
      {sore_part} {groin_site}
      (drag|heaviness|heavy|pull|pressure|tug) ~3 {in_the} (groin|inguinal|scrotum)
      groin ~1 (heaviness|drag|pressure)
  testicular_pain:
    broader: [pain]
    terms: |
      orchialgia; {testicular_site} {any_pain}; {pain_in} {testicular_site}
      {testicular_site} {is_sore}; {sore_part} {testicular_site}
  hip_pain:
    broader: [pain]
    terms: hip {any_pain}; {pain_in} hip; hip {is_sore}; {sore_part} hip
  shoulder_pain:
    broader: [pain]
    terms: shoulder {any_pain}; {pain_in} shoulder; shoulder {is_sore}; {sore_part} shoulder
  arm_pain:
    broader: [pain]
    terms: |
      {arm_site} {any_pain}; {pain_in} {arm_site}; {arm_site} {is_sore}; {sore_part} {arm_site}
  leg_pain:
    broader: [pain]
    terms: |
      {leg_site} {any_pain}; {pain_in} {leg_site}; {leg_site} {is_sore}; {sore_part} {leg_site}
      heavy legs; legs ~2 (heavy|tight)
  calf_pain:
    broader: [leg_pain]
    terms: |
      {calf_site} {any_pain}; {pain_in} {calf_site}; {calf_site} {is_sore}; {sore_part} {calf_site}
      Homans [sign]; Homan sign
  foot_pain:
    broader: [pain]
    terms: |
      {foot_site} {any_pain}; {pain_in} {foot_site}; {foot_site} {is_sore}; {sore_part} {foot_site}
  joint_pain:
    broader: [pain]
    terms: |
      arthralgia; polyarthralgia; (ankle|wrist|inflammatory|symmetric|nonerosive) arthritis
      polyarthritis; synovitis; {joint_site} {any_pain}; {pain_in} {joint_site}
      {joint_site} {is_sore}; {sore_part} {joint_site}
      (stiff|swollen) [and (swollen|stiff|painful)] {joint}; {joint} (stiffness|swelling)
      {joint} ~2 (stiff|swollen); morning stiffness; (swelling|stiffness) ~2 {in_the} ~2 {joint}
  myalgia:
    terms: |
      myalgia
      (muscle|muscular|body|generalized|generalised|diffuse|widespread) [and joint] ({pain}|ache)
      (muscle|body) ~2 {hurts}; (ache|achy|hurt|sore|{pain}) (all over|everywhere)
      everything (hurt|ache); (sore|achy|aching) (muscle|body); aches and pains; achy; achiness
      hit by a (truck|bus|train); {pain} {in_the} (muscle|body); (fever|chills) [,|and] =aches
  radiation_to_arm:
    broader: [pain]
    overlaps: true
    terms: |
      {spreads} ~2 {to_the} ~6 (arm|forearm|elbow|hand|upper (extremity|limb)|LUE)
      {spreads} ~2 {to_the} ~4 , ~4 arm; ({pain}|pressure) ~1 (down|into) ~2 arm
      ({pain}|CP|pressure) to [the] [{side}] arm; arm radiation
  radiation_to_shoulder:
    broader: [pain]
    overlaps: true
    terms: |
      {spreads} ~2 {to_the} ~6 (shoulder|trapezius)
  radiation_to_jaw:
    broader: [pain]
    overlaps: true
    terms: |
      {spreads} ~2 {to_the} ~6 (jaw|neck|chin|teeth); {spreads} ~2 {to_the} ~4 , ~4 (jaw|neck)
      ({pain}|CP|pressure) to [the] [{side}] (jaw|neck)
  radiation_to_back:
    broader: [pain]
    overlaps: true
    terms: |
      {spreads} ~2 {to_the} ~5 (back|shoulder blade|scapula|interscapular|spine)
      ({pain}|wrap) ~2 (through|around|round) to {det} back
  radiating_pain:
    broader: [pain]
    terms: |
      radiating {pain}
    absent: |
      nonradiating; non radiating; (does not|doesn't|did not|didn't) (radiate|spread)
      (no|without) radiation
  sharp_pain:
    broader: [pain]
    overlaps: true
    terms: |
      sharp ~4 {pain_word}; sharp , ~4 {pain_word}; {pain_word} ~4 sharp
      (described|describes) ~2 as sharp; {pain_word} , sharp; it (is|was|feels) sharp
  stabbing_pain:
    broader: [pain]
    overlaps: true
    terms: |
      =stabbing; =stabbed; (like|with) ~1 (knife|knives) ~2 {in_the}; knife like; knifelike; lancinating; =piercing ~2 {pain_word}; ice pick
      hot poker; (boring|drilling|shooting) ~3 {pain_word}
  tearing_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (=tearing|=ripping) ~3 {pain}; {pain} ~3 =ripping; something (tore|ripped|burst)
  burning_pain:
    broader: [pain]
    overlaps: true
    terms: |
      =burning ~4 ({pain_word}|{chest_part}|throat|{belly}|epigastric)
      ({pain_word}|{chest_part}|throat|{belly}|epigastric) ~2 (=burning|=burns|on fire)
      =burning (sensation|feeling); it =burns
  pressing_pain:
    broader: [pain]
    overlaps: true
    terms: |
      =crushing; =squeezing; pressure like; (vice|vise) like; like an elephant
      (heavy|tight|constricting|gripping|pressing|oppressive|dragging) ~3 ({pain}|{chest_part})
      ({chest_part}|{pain}) ~2 (pressure|heaviness|heavy)
      (pressure|heaviness|weight|band) ~3 {in_the} {chest_part}; sitting on {det} chest
      dragging (sensation|feeling); heavy weight
      (tight|tightness) ~5 (center|centre|middle) of {det} chest
  dull_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (dull|nagging|gnawing) ~4 ({pain_word}|ache); dull , ~3 {pain_word}
      {pain_word} ~3 (dull|gnawing)
  cramping_pain:
    broader: [pain]
    overlaps: true
    terms: cramp; crampy; colicky
  throbbing_pain:
    broader: [pain]
    overlaps: true
    terms: throb; (pulsating|pulsatile|pounding) ~2 {pain_word}
  severe_pain:
    broader: [pain]
    overlaps: true
    terms: |
      {severe} ~5 {pain_word}; {severe} , ~4 {pain_word}; {pain_word} [~2 {be}] [{very}|just|absolutely|pretty] {severe}; excruciating
      agony; (7|8|9|10) (/|out of|on a scale of) 10; hurts (so much|so bad|terribly|like hell|a lot)
      want to (bang|smash) {det} head; scream (in|with|from) {pain}
  moderate_pain:
    broader: [pain]
    overlaps: true
    terms: moderate ~3 {pain_word}; {pain_word} [{be}] [of] moderate; (4|5|6) (/|out of) 10
  mild_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (mild|slight|minor|minimal|vague) ~2 {pain_word}; {pain_word} [{be}] [only|very|quite] mild; (1|2|3) out of 10
      {pain_word} ~2 (1|2|3) / 10
  sudden_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (sudden|suddenly|abrupt|abruptly|acute onset|out of (nowhere|the blue)) ~7 ({pain_word}|pressure)
      (sudden|abrupt) [onset] , ~5 {pain_word}
      {pain_word} ~6 (suddenly|abruptly|sudden onset|out of (nowhere|the blue)|all of a sudden)
      thunderclap; (felt|heard) ~2 (pop|crack|snap)
      {pain_word} ~2 (start|began|came on) acutely
  gradual_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (gradual|gradually|insidious|slowly) ~4 ({pain_word}|pressure); (progressive|chronic|persistent) ~2 ({pain_word}|pressure)
      {pain_word} ~5 (gradually|slowly|insidiously); ({pain_word}|pressure) ~7 for ~4 (month|year)
  pinpoint_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (point|pinpoint|focal|localized|localised) ~2 (tenderness|{pain}); (one|single|same) spot
      point to ~3 with one finger
  diffuse_pain:
    broader: [pain]
    overlaps: true
    terms: |
      (diffuse|poorly localized|poorly localised|ill defined) ~2 {pain}
      hard to (pinpoint|localize|locate)
  pleuritic_pain:
    terms: |
      ({worse}|{pain}|stab|catch) ~4 {upon} ~4 (inspiration|inhale|inhalation|deep breath|breathe in|breath in|breathe deeply)
      (hurt|painful) to (breathe|take a [deep] breath|inhale)
      (deep breath|breathe in|inspiration) ~4 (worse|hurt); pleuritic
      (hurt|{pain}|stab) ~5 (every|each) breath; (hurt|kill|{pain}) ~6 when I breathe
      (worse|worsen|aggravate|exacerbate) ~1 (with|by|on) ~2 (breathing|respiration)
      {worse} {upon} ~7 (inhale|inspire|breathe in|breathe deeply)
  pain_on_movement:
    broader: [pain]
    overlaps: true
    terms: |
      ({worse}|{pain}) ~3 {upon} ~4 (movement|move|twist|turn|motion|roll over)
      (hurt|painful) to (move|twist|turn); (movement|move|twist) ~4 (worse|hurt)
      reproducible ~3 (palpation|pressure|{pain})
      (reproduce|{worse}) {upon} ~2 (palpation|press|touch)
  worse_on_straining:
    overlaps: true
    terms: |
      ({worse}|bigger|larger|enlarge|bulge|enlargement|protrude|appear|prominent|descend|(pop|come|stick) out|{pain}) ~4 {upon} ~4 (strain|lift|valsalva|bear down|bowel movement)
      ({worse}|bigger|larger|enlarge|bulge|protrude|appear|(pop|come|stick) out) ~3 {upon} ~3 (cough|sneeze)
      cough impulse; impulse {upon} cough; (lift|strain|cough) ~3 make ~2 (worse|bigger)
      (bulge|mass|lump|swelling) ~8 (valsalva|strain|on standing|when ~1 stand)
  relief_leaning_forward:
    overlaps: true
    terms: |
      ({better}|relieve) ~5 (lean|sit|bend|bent|hunch) ~3 (forward|forwards)
      (lean|sit) ~2 (forward|forwards) ~4 {better}; tripod; tripoding; sniffing position
      (sit|sat) ~3 lean forward; (lean|hunch) (forward|forwards) to breathe
      (has|have|prefer|need) to sit up and lean
      {better} if [I|he|she] (lean|sit) ~1 (forward|forwards)
      (comfortable|relief) ~3 (bent|bend|lean|hunch) (over|forward)
      (bearable|comfortable|{better}) ~2 (lean|bend) over
  worse_lying_down:
    overlaps: true
    terms: |
      ({worse}|especially|mostly|mainly|particularly) ~6 (lie|lying|lay|laying|supine|recumbent|recumbency|recline)
      (lie|lying|lay|laying) ~4 worse
      (cough|heartburn|=burning|{pain}|hurt|acid|taste) ~4 (when|whenever|on|after|if) [I|he|she] (lie|lying|lay|laying)
      {better} ~3 (sit|sitting) (up|upright); positional ~2 {pain}; (when|on|while) recline
      (intensify|{worse}) ~8 lying on {det} back
  worse_after_eating:
    overlaps: true
    terms: |
      postprandial; post prandial; postprandially; (after|following) ~3 (meal|dinner|supper)
      ({worse}|especially|mostly|usually|{pain}|heartburn|=burning) ~4 (after|with|by|when) ~3 (eat|food|meal|lunch|coffee)
      (spicy|fatty|greasy|acidic|fried) [or (fatty|spicy)] (food|meal)
      (minutes|hour|soon|shortly|right|occur|happen|come on) after (eat|meal|food)
  worse_on_exertion:
    overlaps: true
    terms: |
      exertional
      ({worse}|{pain}|pressure|tightness|tight|heaviness|squeeze|occur|happen|only|symptom|episode) ~5 {upon} ~3 {exertion}
      {better} ~5 ({upon}|at|once) ~4 (rest|sit down|=stop|=stops|=stopping|slow down); rest ~3 {better}
      {upon} ~2 {exertion} ~7 (chest|pressure|tightness)
      (=start|=starts|=begins|=appears|=develops|=get it|=notice it) ~2 {upon} ~2 {exertion}
      (stop|rest|sit down) ~6 (go|goes|went) away; {better} ~5 (of|after) (rest|stop)
      (after|on|when|while) ~1 {exertion} ~3 (block|flight|mile|yard|meter|hill)
      {upon} ~2 (walk|climb|exercise|exert|run) ~4 , ~5 (chest|pressure|tightness)
      {better} if [I|he|she] (rest|stop|sit down)
      (tightness|pressure|{pain}|heaviness) ~7 (when|whenever|with) ~6 (stairs|uphill|walk)
      {better} (once|when|after|as soon as) [I|he|she] (sit (down|for|and|.|,)|rest|stop)
  worse_at_night:
    overlaps: true
    terms: |
      nocturnal
      ({worse}|especially|mostly|mainly|particularly) ~4 (night|nighttime|overnight|bedtime)
      (cough|wheeze|{pain}|headache|attack) ~3 (at|all|during the|every|in the middle of the) night
      (keep|kept) ~2 (up|awake) ~1 night; (night|nighttime|night time) (cough|symptom|wheeze)
      (wake|woke|awaken|awoke|woken) ~4 (night|from sleep)
      (night|midnight|# am) ~4 (wake|woke|woken); (wake|woke|woken) ~3 (midnight|# am)
  chest_pain_at_rest:
    broader: [chest_pain, pain_at_rest]
    overlaps: true
    terms: |
      (rest|resting) (angina|chest {pain}); (chest {pain}|chest {hurts}|chest pressure|CP|angina|substernal|retrosternal) ~7 {at_rest}
      (chest {pain}|angina|chest pressure) ~8 (wake|woke|awoke|awaken) (me|him|her)
      (chest {pain}|chest pressure|substernal) ~8 for (20|30|40|45) minute
  pain_at_rest:
    overlaps: true
    terms: |
      (rest|resting) {pain}; (it|they|{pain}|pressure|tightness|episode|attack) ~6 (now|even|also) ~3 {at_rest}
      (occur|happen|come|came) ~6 {at_rest}; (now|even) ~1 (it|them|{pain}) ~3 {at_rest}
      (not|no longer|isn't|doesn't|won't) ~2 {better} ~3 (rest|nitroglycerin|nitro|GTN|NTG)
      unrelieved by (rest|nitroglycerin|nitro); persist ~1 despite ~1 (rest|nitroglycerin)
      (nitroglycerin|nitro|GTN|spray) ~3 (no relief|(not|isn't|doesn't|didn't) (help|relieve|work))
      (rest|resting|sitting down) ~2 (doesn't|didn't|isn't|hasn't|no longer) help
  crescendo_symptoms:
    overlaps: true
    terms: |
      crescendo
      (less|decreasing|lower|lesser|progressively less) ~2 (effort|exertion|activity|exercise)
      (more|increasingly) (frequent|frequently|often|easily)
      (increase|worsen) ~2 (frequency|frequent); shorter (distance|walk)
      (accelerating|worsening|escalating) (angina|chest {pain}); last longer
      (used to|previously) ~4 only; (chest {pain}|angina) ~3 (getting worse|worsening|progressing)
      new onset (angina|exertional); more (nitro|nitroglycerin|GTN|spray)
      now ~3 (with|on|after) (minimal|mild|less|light)
