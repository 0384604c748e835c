# Symptoms of the eyes, nose, throat, nerves and mind. Model-written.
classes:
  weak: |
    weak; weakness; weaker; paralysis; paralyzed; paralysed; paresis; (give|gave|giving) (out|way)
    like jelly; wobbly; floppy; rubbery
  numb: |
    numb; numbness; tingle; tingly; pins and needles; paresthesia; paresthesias; prickle; prickly
    (loss of|decreased|reduced|lost|diminished) (sensation|feeling)
  limbs: |
    legs; arms; limbs; extremities; (both|bilateral) [lower|upper] (leg|arm|limb|extremity)
    (lower|upper) (extremity|limb); BLE
  spasm: |
    spasm; stiff; stiffness; twist; lock; stuck; contract; contraction; rigid; rigidity; pull; cramp
    clench; contort; jerk
concepts:
  red_eye:
    terms: |
      (red|bloodshot|pink|injected|inflamed) [,] [and] [watery|teary|itchy|painful] [{side}] eye
      eye ~4 (red|bloodshot|redness|injected)
      conjunctival (injection|redness|hyperemia|erythema|congestion)
      (injected|red) (conjunctiva|conjunctivae|sclera); conjunctivitis; uveitis; iritis
      redness ~1 {in_the} eye
      redness ~4 eye
  watery_eyes:
    terms: |
      lacrimation; epiphora
      (watery|teary|watering|runny|streaming|tearing) [,] [and] [red|itchy] eye
      eye ~4 (water|watery|tear|teary|stream)
      (ipsilateral|excessive|with|and|unilateral|include|has|,) =tearing (,|and|of|from|in|on|.)
      (ipsilateral|excessive|unilateral) =tearing; tears ~3 eye; tearing of {det} ~1 eye
      (one|that|the|left|right) eye ~3 (run|weep)
  itchy_eyes:
    broader: [itching]
    terms: |
      (itchy|itch|pruritic) [,] ~3 eye; eye ~4 (itch|itchy); (ocular|eye) (pruritus|itchiness)
      rub {det} eyes; allergic conjunctivitis
      (itch|itchiness) ~4 eye
  itchy_nose:
    broader: [itching]
    terms: |
      (itchy|itch|tickly|tickle) [,] ~4 (nose|throat|palate|roof of {det} mouth)
      (nose|throat|palate) ~4 (itch|itchy); (nasal|palatal) (pruritus|itchiness)
      allergic (salute|shiner)
      (pale|boggy|bluish) [,] ~3 (turbinate|nasal mucosa); (turbinate|nasal mucosa) ~3 (pale|boggy)
      nasal itch; (nose|nasal) and (eye|ocular) (itch|pruritus); rub {det} nose
      turbinate ~4 (bluish|pale|boggy); nasal crease; cobblestone
  sneezing_fits:
    broader: [sneezing]
    terms: |
      sneeze (fit|attack|bout|constantly|nonstop|a lot|all); sneeze ~3 (times in a row|head off|like (crazy|mad))
      (constant|paroxysmal|repeated|nonstop|{cannot} stop|(fit|bout) of) sneeze
  purulent_nasal_discharge:
    broader: [runny_nose]
    terms: |
      (green|yellow|greenish|yellowish|purulent|mucopurulent|thick|discolored|foul) [,] ~3 (nasal (discharge|drainage|mucus|secretion|drip)|rhinorrhea|snot|postnasal|post nasal|runny nose)
      (green|yellow|greenish|yellowish|purulent|thick) ~3 (from|out of) ~1 (nose|nostril)
      (snot|nasal (discharge|drainage|mucus)) ~4 (green|yellow|purulent|thick)
      blow ~3 (green|yellow|thick); (pus|purulence|purulent) ~4 (meatus|nostril|nares)
      (pus|purulence) ~5 nasal
  smell_loss:
    terms: |
      anosmia; hyposmia
      (loss of|lost|lose|no|reduced|decreased|poor|diminished|impaired) ~3 sense of smell
      (loss of|lost|reduced|decreased) [taste (and|or)] smell; {cannot} [really] [taste or] smell
      smell ~4 (gone|reduced|loss|decreased|poor|diminished|dull); nothing smells
      food ~3 (flavor|tasteless|bland)
  hoarseness:
    terms: |
      hoarse; hoarseness; dysphonia; aphonia; (lost|lose|loss of|no) [my|his|her] voice
      (raspy|husky|croaky|gravelly|rough|scratchy|weak|breathy|muffled|hot potato|deeper) ~1 voice
      voice ~4 (raspy|husky|croaky|gone|change|crack|muffled|deeper|rough|loss|weak|whisper)
      (only|barely|just) ~2 whisper; change in ~1 voice; croak
      voice ~2 (sound|is|went) ~1 (weird|funny|different|strange|squeaky)
      {cannot} (speak|talk) above a whisper; voice ~1 (sound|seem) ~1 (thick|muffled|rough)
  drooling:
    terms: |
      drool; sialorrhea; hypersalivation; dribble; salivate
      (excess|excessive|increased|more|pooling of|lots of) (saliva|salivation)
      {cannot} (swallow|handle|manage|control) ~2 (saliva|spit|secretion)
      pool ~1 (secretion|saliva); (spit|saliva) ~3 (run|drip|pour|dribble); spit into
  double_vision:
    terms: |
      diplopia; double vision; (see|saw) (double|two of); vision ~3 double
      (double|two) (image|of everything); vision ~2 (doubles|splits)
  ptosis:
    terms: |
      ptosis; (droop|droopy|sag|sagging) ~3 (eyelid|lid|eye); heavy (eyelid|lid)
      (eyelid|lid|eye) ~4 (droop|droopy|sag|sagging|heavy)
      ({cannot}|{trouble}|hard to) ~1 (keep|open|raise|lift) ~2 (eye|eyelid)
      (lid|eyelid) [:] ~2 (droop|half closed); (eyelid|lid) ~2 (lower|droopier) than
      (eyelid|lid) ~2 (fall|drop|close)
      ({trouble}|hard to) ~3 (open|raise|lift) ~5 eyelid
  eye_deviation:
    terms: |
      oculogyric [crisis]
      eye ~4 (roll|deviate|deviation|stuck|locked|fixed) ~2 (up|upward|upwards|back|side)
      (upward|sustained|fixed|forced) ~1 (gaze|eye deviation|deviation of {det} eye)
      {cannot} (control|move|lower) ~2 (eye|gaze); (stare|stuck looking) (upward|upwards|at the ceiling)
      (gaze|eye) ~3 (fixed|stuck|deviated) ~1 (up|upward|upwards); eye roll
      (uncontrolled|involuntary|uncontrollable) eye (movement|rolling); {cannot} control ~4 eye
  slurred_speech:
    terms: |
      dysarthria; dysarthric; slur; (nasal|garbled|thick|unclear) speech; nasal voice
      speech ~4 (nasal|garbled|unclear)
      ({trouble}|hard to) ~2 (speak|talk|articulate|pronounce|get words)
      ({trouble}|hard to|{cannot}) get ~1 words out
  jaw_weakness:
    terms: |
      jaw ~3 ({weak}|tire|fatigue|claudication); ({trouble}|hard to|tire|fatigue|weak) ~3 chew
      chew ~3 (tire|hard|{trouble}|fatigue|effort); chew ~4 (wear|jaw); jaw ~2 (give|wear) out
      weak ~2 jaw; weakness {in_the} jaw
  trismus:
    terms: |
      trismus; lockjaw; jaw ~3 {spasm}; (locked|clenched|stiff) jaw
      ({cannot}|{trouble}|hard to) ~1 (open|close) ~1 (mouth|jaw); oromandibular
      jaw ~2 (pull|deviate|twist)
      (hard|painful|hurt) ~2 to open {det} (mouth|jaw)
  tongue_protrusion:
    terms: |
      tongue ~4 (protrude|protrusion|stick out|thrust|hang out|poke out|twist|stuck out)
      (protrude|protrusion of) ~1 tongue; keep ~1 tongue in
      keep {det} tongue (in|inside)
  muscle_spasms:
    terms: |
      spasm; dystonia; dystonic
      (involuntary|sustained|painful|uncontrollable) ~2 (contraction|movement|posturing); grimace
      twitch; opisthotonus; muscle ~2 (stiff|stiffness|rigid|rigidity|lock|seize)
      (face|facial) ~3 (contort|twist); back ~1 arch
  neck_spasm:
    broader: [muscle_spasms]
    terms: |
      torticollis; retrocollis; wry neck; cervical dystonia
      (neck|head) ~4 (twist|lock|stuck|contort|spasm)
      (neck|head) ~3 (turn|pull|tilt|rotate|deviate|fixed|bent) ~2 (side|left|right|back|sideways)
      (spasm|contraction|twist) ~3 (neck|sternocleidomastoid)
      {cannot} (turn|straighten|move) ~1 (head|neck)
      (stiff|stiffness|rigid) ~4 neck ~5 (side|turn|twist); painful (stiffness|spasm) of {det} neck
      abnormal (head|neck) (posture|position); (head|neck) ~2 arch
      spasm ~5 neck; spasm ~5 turn {det} head
  weakness:
    terms: |
      (muscle|muscular|motor|focal|limb|proximal|distal|progressive|flaccid) (weakness|paralysis)
      paralysis; paralyzed; paralysed; paresis; hemiparesis
      (arm|leg|hand|grip|muscle|foot|feet) ~3 {weak}; {weak} ~2 {in_the} (arm|leg|hand|muscle)
      foot drop; (strength|power) ~3 (1|2|3|4) / 5; (1|2|3|4) / 5 (strength|power)
      (decreased|reduced) (strength|power); (weak|weaker) (arm|leg|muscle|grip)
      weakness (of|in) ~2 limb
    absent: |
      (normal|full) strength; strength ~2 5 / 5
  bilateral_weakness:
    broader: [weakness]
    terms: |
      (=legs|=arms|=limbs|=extremities) ~5 {weak}; {weak} ~4 (=legs|=arms|=limbs|=extremities)
      (bilateral|symmetric|symmetrical|ascending) [,] ~4 (weakness|paralysis)
      (weakness|paralysis) ~5 (ascend|(spread|move|creep|climb|work) ~2 (up|upward|upwards))
      (lower|upper) (extremity|limb) weakness; leg weakness; paraparesis; quadriparesis
      tetraparesis
      ({cannot}|{trouble}) [in|with] (stand (up|unaided|.|,)|=standing|=walking|walk (unaided|properly|at all|.|,)|(comb|brush|dry|wash) ~1 hair|(lift|raise) ~1 arms|(rise|get up|get out) ~2 chair)
      (2|3|4) / 5 ~3 (extremities|legs|limbs|bilaterally); legs ~3 (won't|don't) (work|hold)
      ({cannot}|{trouble}) ~1 (hold|keep|lift|raise) ~2 arms
      (strength|power) ~3 (reduced|decreased|diminished) ~4 (extremities|legs|limbs)
      both (arms|legs) ~5 {weak}
  facial_weakness:
    broader: [weakness]
    terms: |
      (facial|face|bifacial|bulbar|extraocular|ocular) [muscle|nerve] (weakness|diplegia|paresis)
      face ~3 {weak}; weakness ~2 {in_the} (face|facial|eye)
      ({cannot}|{trouble}) (smile|close {det} eye|whistle); ophthalmoplegia; (snarl|flat) smile
      weak ~2 (facial|face|eye) muscle
  facial_droop:
    broader: [facial_weakness]
    terms: |
      (facial|face|mouth) ~2 (droop|palsy|paralysis|asymmetry)
      (droop|droopy|crooked|lopsided) (face|smile|mouth); Bell's palsy
      side of {det} face ~3 ({weak}|droop)
      (one sided|unilateral|left|right|left sided|right sided) facial (weakness|paresis)
      (weakness|paralysis) ~3 (one|left|right) side of {det} face
  fatigable_weakness:
    terms: |
      fatigable; fatiguable; fatigability ~2 (muscle|gaze)
      ({worse}|weaker|droop|double|weakness|ptosis|diplopia) ~6 (end of the day|=evening|day (goes|progresses|wears)|(throughout|through|over|during|later in|late in|course of) the day|afternoon|when ~2 tired|(repeated|repetitive|prolonged|sustained) (use|activity|effort|upgaze|upward gaze|movement))
      (weakness|ptosis|diplopia|strength) ~7 {better} ~3 (rest|sleep|nap)
      (strength|vision|eye|eyelid|I|he|she) ~3 (better|fine|normal|best) in the morning; ice pack test
      (fine|normal) (when|after) I (wake|nap)
      (on|with|after|during) (sustained|prolonged) upward gaze; (sustained|prolonged) upgaze
      (fluctuating|intermittent|variable) ~2 (weakness|ptosis|diplopia)
      (weak|weakness|weaker) ~6 (with|after) (use|activity|exercise|exertion|repetition)
      (by|toward|towards|in) the (=evening|end of the day) ~5 (droop|double|weak)
      (strength|weakness|voice) ~3 (decline|fade|decrease|weaken) ~1 (with|during|after|on)
      (strongest|best) (on waking|in the morning); after looking up
      (tire|weak) ~4 (by noon|by =evening|repeated)
      weakness ~2 {worse} ~2 (fatigue|tiredness|stress|tired)
  numbness:
    terms: |
      {numb}; hypoesthesia; dysesthesia; sensory loss
    absent: |
      sensation [is] (intact|normal)
  numb_feet:
    broader: [numbness]
    terms: |
      {numb} ~6 (foot|feet|toe|sole|leg|lower (extremity|limb)); (foot|feet|toe|leg) ~4 {numb}
      stocking [and] [glove] ~1 (distribution|pattern|loss); distal {numb}
      (foot|feet|toe|leg) ~2 (asleep|dead)
  numb_hands_and_mouth:
    broader: [numbness]
    terms: |
      {numb} ~5 (hands|finger|fingertip|lip|mouth|all four); (=hands|finger|fingertip|lip) ~4 {numb}
      (perioral|circumoral) ~1 {numb}; carpopedal spasm; acroparesthesia
      {numb} ~7 around {det} (mouth|lip); {numb} [,] ~3 arms and legs
  areflexia:
    terms: |
      areflexia; areflexic; hyporeflexia
      (absent|diminished|decreased|reduced|depressed|loss of|no|lost) ~4 (reflex|reflexes|DTR|DTRs|ankle jerk|knee jerk)
      (reflex|reflexes|DTRs) [:] ~5 (absent|diminished|decreased|reduced|depressed|0|1+)
      (reflex|reflexes|DTRs) ~2 ({cannot}|not) [be] (elicit|obtain)
      (reflex|reflexes) ~3 (unobtainable|hypoactive|lost)
  confusion:
    terms: |
      =confused; confusion; disoriented; disorientated; disorientation; delirium; delirious
      altered (mental status|mentation|consciousness); AMS; muddled; not making sense; obtunded
    absent: |
      alert and oriented
  seizure:
    terms: |
      seizure; convulsion; convulse; tonic clonic; epileptic fit; absence (episode|spell); postictal
      grand mal
  anxiety:
    terms: |
      anxious; anxiety; nervous; nervousness; panic; panicky; on edge; (under|lot of|much) stress
      =stressed; (intense|overwhelming|sudden) (fear|dread|terror); =terrified
      worry ~2 (another|next) (attack|episode); jittery; apprehensive; freak out
      (anxious|nervous) (appearing|looking); (very|really|so) (scared|frightened|afraid); fearful
      sense of dread; stressful; stressor
      (fear|afraid|scared) of (having another|another|the next); avoid ~2 (crowd|crowded|public|leaving)
  fear_of_dying:
    terms: |
      (fear|afraid|scared|thought|think|feel|felt|feeling|sure|convinced|=terrified|like) ~4 (die|dying|death)
      [impending] doom; (lose|losing) (control|my mind); (go|going) (crazy|mad|insane); angor animi
      (thought|think|like|sure|certain|afraid|convinced|fear|worried|scared|felt) [that] [I|he|she|I'm] [was|am|is] (having|of) a heart attack
      something (terrible|awful|bad|horrible) ~3 happen
  derealization:
    terms: |
      derealization; derealisation; depersonalization; depersonalisation; unreal; unreality
      (detached|disconnected) from; (feel|felt|feeling) (detached|disconnected)
      (outside|out of) [of] [my|his|her] [own] body; (nothing|things) ~2 real
      (not|wasn't|isn't) real; in a dream; dissociate; dissociation
