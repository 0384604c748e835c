# General symptoms, and those of the heart, lungs and gut. Model-written.
classes:
  kilos: |
    (#|a|two|three|five|ten|fifteen|twenty|thirty|several|a few) (kg|kilo|kilogram|lb|lbs|pound|stone)
  phlegm: sputum; phlegm; mucus; mucous; gunk; spit
  stool: stool; poop; poo; bowel movement; feces; BM; motions
  breathless: |
    (short|out) of breath; shortness of breath; breathless; breathlessness; dyspnea; dyspneic; =sob
    dyspnoea; winded; gasp; {cannot} breathe; {trouble} breathing; puffed
  heart_rate: |
    (HR|pulse|heart rate|pulse rate|ventricular rate) [:] [is|was|of|at] [about|around]
  from_170_to_240: |
    170; 171; 172; 173; 174; 175; 176; 177; 178; 179; 180; 181; 182; 183; 184; 185; 186; 187; 188
    189; 190; 191; 192; 193; 194; 195; 196; 197; 198; 199; 200; 201; 202; 203; 204; 205; 206; 207
    208; 209; 210; 211; 212; 213; 214; 215; 216; 217; 218; 219; 220; 221; 222; 223; 224; 225; 226
    227; 228; 229; 230; 231; 232; 233; 234; 235; 236; 237; 238; 239; 240
  from_140_to_240: |
    140; 141; 142; 143; 144; 145; 146; 147; 148; 149; 150; 151; 152; 153; 154; 155; 156; 157; 158
    159; 160; 161; 162; 163; 164; 165; 166; 167; 168; 169; 170; 171; 172; 173; 174; 175; 176; 177
    178; 179; 180; 181; 182; 183; 184; 185; 186; 187; 188; 189; 190; 191; 192; 193; 194; 195; 196
    197; 198; 199; 200; 201; 202; 203; 204; 205; 206; 207; 208; 209; 210; 211; 212; 213; 214; 215
    216; 217; 218; 219; 220; 221; 222; 223; 224; 225; 226; 227; 228; 229; 230; 231; 232; 233; 234
    235; 236; 237; 238; 239; 240
concepts:
  fatigue:
    terms: |
      fatigue; =tired; tire (easily|quickly); tiredness; weary; weariness; lethargy; lethargic
      (low|no|lack of|little|zero|decreased|reduced|loss of|lacking) energy; worn out; run down
      =drained; sluggish; listless; asthenia; fatigability
      (unrefreshing|nonrestorative|non restful) sleep; =exhausted; exhaustion
      (general|generalized|generalised) weakness; (feel|felt) [{very}] weak; weak and tired
      =knackered; (decreased|reduced|poor) exercise tolerance; =wiped; no (stamina|strength)
      sleep all the time; weakness and fatigue
  chills:
    terms: hot and cold; chattering teeth; teeth ~1 chatter
  prostration:
    broader: [fatigue]
    terms: |
      prostration; prostrate; =wiped out; {cannot} get (out of bed|off the (couch|sofa))
      (stuck|stay|been) in bed; in bed all day; too (tired|weak|=exhausted) to
      (extreme|profound|severe|overwhelming|debilitating|marked) (fatigue|tiredness|exhaustion|weakness)
      (completely|totally|utterly|so) (=exhausted|=drained)
      (disabling|crippling|crushing|incapacitating) (fatigue|tiredness|exhaustion); so tired ~3 {cannot}; stuck in {det} bed
  malaise:
    terms: |
      malaise; unwell
      (feel|felt) [{very}|generally] (ill|awful|terrible|lousy|rotten|off|crummy|poorly|miserable)
      under the weather; out of sorts; (ill|toxic) (appearing|looking); (appear|look) (ill|toxic)
      (don't|doesn't|not|haven't been|hasn't been) (feel|felt) [{very}] (well|good|right|myself|himself|herself)
      feel like (crap|death|garbage|rubbish); (is|are|was|were|out|off|home) (sick|ill)
      (has|have) been ill
      (general|generalized|generalised) [and vague] (discomfort|unwellness)
  sweating:
    terms: |
      sweat; sweaty; sweatiness; diaphoresis; diaphoretic; perspire; perspiration; clammy
      hyperhidrosis; =drenched
  night_sweats:
    broader: [sweating]
    terms: |
      (night|nocturnal|nighttime) sweat; sweat ~4 night; (soak|drench) ~2 (sheet|pajama|pyjama|bed)
      (wake|woke) ~2 (=drenched|soaked); (soak|drench) ~2 (bedclothes|nightclothes|clothes)
  weight_loss:
    terms: |
      weight loss; wt loss; (lose|lost|loss of|drop|dropped|shed) ~4 (weight|{kilos})
      {kilos} ~1 loss; weight ~3 (drop|dropped|down|fall|fell)
      (clothes|pants|trousers) ~3 (loose|looser|baggy|hang); (get|getting|got) thinner; wasting away
      (clothes|pants|trousers|jeans) ~3 too big; weight ~2 (melt|falling) off; {kilos} lighter
    absent: weight [is] stable; stable weight
  wasting:
    broader: [weight_loss]
    overlaps: true
    terms: |
      cachexia; cachectic; emaciated; [temporal] =wasting
      (anorexia|loss of appetite) and weight loss
  weight_gain:
    terms: weight gain; (gain|put on|putting on) ~4 (weight|{kilos}); weight ~3 (up|increase)
  appetite_loss:
    terms: |
      anorexia
      (loss of|lost|lose|no|poor|low|decreased|reduced|diminished|lack of|little|less) [my|his|her] appetite
      appetite ~3 (loss|poor|gone|decreased|reduced|down|low); (not|never|isn't) [{very}] hungry
      off (my|his|her) food; (don't|doesn't|not) (feel like|want to) eat; early satiety
      full (quickly|fast|after a few bites); (barely|hardly|not) =eating; off [my|his|her] food
      food (doesn't|does not) appeal; (no|lost|loss of) interest in (food|eating)
      {cannot} (face|finish) (food|eating|a meal); eat (very little|little)
      (decrease|drop|reduction|decline) in [{det}] appetite
    absent: |
      (good|normal) appetite; appetite [is] (good|normal)
  poor_feeding:
    broader: [appetite_loss]
    terms: |
      (poor|decreased|reduced|{trouble}|refuse|refusing to|won't|not|isn't) [with] (feed|feeding|nurse|breastfeed|oral intake|PO intake)
      (feed|eat|drink|nurse) (poorly|less)
      (refuse|won't take|not taking|not finishing|off) ~2 (bottle|feeds|milk); feed {trouble}
      (half|less of) ~2 (bottle|feeds|formula|milk); fewer wet (diaper|nappy|nappies)
      (not|isn't|won't) (drink|eat) (much|well|anything)
      (tire|sweat) ~1 (during|with|while) (feed|feeding)
  irritability:
    terms: |
      irritable; irritability; fussy; fussiness; cranky; grumpy; inconsolable; mood swing; moody
      labile mood; cry (more|a lot|constantly|all); (keep|won't stop|constant|excessive) cry
  dizziness:
    terms: |
      dizzy; dizziness; lightheaded; light headed; lightheadedness; light headedness; woozy; giddy
      giddiness; head rush; vertigo; room ~2 spin; unsteady on {det} feet
  presyncope:
    broader: [dizziness]
    terms: |
      presyncope; presyncopal; pre syncope; near (syncope|faint)
      (nearly|almost|about to|going to|might|could|gonna|would) (faint|pass out|black out|collapse)
      (feel|felt) [{very}] faint; faintness
      (think|thought|feel|felt) ~3 (I'll|I'd|he'd|she'd) (faint|pass out|black out)
  syncope:
    terms: |
      syncope; syncopal; =fainted; =fainting; pass out; black out; blackout
      (lost|loss of|lose) consciousness; LOC; unconscious; unresponsive; =collapsed
  palpitations:
    terms: |
      palpitation
      (heart|heartbeat|pulse) ~4 (race|pound|flutter|thump|hammer|skip|jump|flip|gallop)
      (heart|heartbeat) ~4 (fast|rapidly|quickly|out of {det} chest|a mile a minute|like crazy)
      (race|pound|rapid|fast|flutter|thump|quick) [,] ~1 (heart|heartbeat|heart beat)
      (flutter|pound|thump|race|butterflies) ~2 {in_the} (chest|neck)
      (skip|skipped|miss|extra) [a] (beat|heartbeat); tachyarrhythmia; heart ~3 (took|take) off
      (feel|hear|aware of) {det} (heart|heartbeat) (beat|in); rapid heart rate
      heart ~5 beat ~2 (fast|quickly|rapidly|hard)
  irregular_heartbeat:
    broader: [palpitations]
    terms: |
      irregularly irregular
      (irregular|erratic|uneven|chaotic|irregularly) [,] ~2 (heart|heartbeat|pulse|rhythm|beat|palpitation|tachycardia|R R|RR interval)
      (heart|heartbeat|pulse|rhythm|beat|palpitation|HR) ~6 (irregular|irregularly|erratic|erratically|uneven|unevenly|chaotic|all over the place|out of rhythm|no pattern)
      {heart_rate} # ~2 , irregular; fibrillatory waves; (rhythm|pulse) : ~2 irregular
      heart ~3 (flip flop|out of sync|quiver); pulse deficit; afib; atrial fibrillation
      (pulse|heart rate|HR) [:] # ~3 irregular; heart ~1 beat ~1 (oddly|funny|strangely|weirdly)
      (skip|skipping) around
    absent: regular rate and rhythm; RRR; regular (rhythm|pulse)
  rapid_regular_tachycardia:
    broader: [regular_palpitations]
    terms: |
      narrow [QRS] [complex] tachycardia; {heart_rate} {from_170_to_240}
      {from_170_to_240} (bpm|beats); heart ~4 {from_170_to_240}; vagal maneuver; vagal manoeuvre
      carotid [sinus] massage; adenosine
      (start|begin|began|come on) and (stop|end) (suddenly|abruptly)
      (stop|end|terminate) ~3 (suddenly|abruptly|as (quickly|fast) as|like a switch)
      (stop|terminate|end|resolve|convert) ~2 (valsalva|bear down|hold {det} breath|cold water)
      (abrupt|sudden) onset and (offset|termination)
  regular_palpitations:
    broader: [palpitations]
    terms: |
      regular [,] [rapid|fast] (palpitation|tachycardia|narrow)
      (fast|rapid|rapidly|race) [,] (and|but) [very] (regular|regularly|steady|steadily|even)
      rapid [,] regular; (palpitation|tachycardia) ~4 regular
      (pulse|heart rate|HR) [:] [is|was] {from_140_to_240} ~3 [,] regular
  dyspnea:
    terms: |
      (increased|labored) work of breathing; respiratory distress; air hunger; dyspnoea
      (get|got|am|I'm) puffed; pant for (air|breath)
      {cannot} (speak|talk) in (full|complete) sentences; (speak|talk) in ~1 (phrases|single words)
      {trouble} (take|taking|get|getting) a (full|deep) breath
      (work|working) (hard|harder) to breathe; struggle for air
      {cannot} get (enough air|{det} breath)
  wheezing:
    terms: |
      (chest|breathing|breath|lung) ~3 (whistle|squeak); whistle ~3 (breathe|exhale)
      musical ~2 (sound|breath); (high pitched|musical) ~1 expiratory
      expiratory (sound|noise|rhonchi)
  exertional_dyspnea:
    terms: |
      {breathless} ~3 (climb|going up|walk|stairs|hill)
      {breathless} (when|while|with|on) ~1 (play|work|exercise|activity|activities)
      (winded|breathless|out of breath|short of breath) (easily|quickly); easily winded
  dyspnea_on_minimal_effort:
    broader: [dyspnea]
    terms: |
      {breathless} ~5 (minimal|slight|slightest|little|mild|light|least) (effort|exertion|activity)
      {breathless} ~5 (few steps|across the room|to the (bathroom|toilet)|getting dressed|at rest|just (walk|talk))
      NYHA [class] (III|IV|3|4)
      {breathless} ~3 minimal ~1 (effort|activity); (slightest|least|any) (effort|exertion) ~3 {breathless}
  orthopnea:
    broader: [dyspnea, worse_lying_down]
    terms: |
      orthopnea; {cannot} (lie|lay|sleep) (flat|down)
      (#|two|three|four|several|extra|more|multiple) pillow; prop ~2 up; propped up
      (sleep|slept) ~2 (sitting|upright|recliner|chair); {breathless} ~4 (lie|lying|lay|supine|when flat)
      orthopnoea; (sleep|slept) ~3 armchair
  nocturnal_dyspnea:
    broader: [dyspnea]
    terms: |
      paroxysmal nocturnal dyspnea; PND
      (wake|woke|awaken|awoke|woken) ~5 ({breathless}|choke|suffocate|drown|for air)
      {breathless} ~4 (wake|woke|awaken)
  choking:
    terms: |
      choke; suffocate; suffocation; smother; =drowning
      (throat|airway) ~3 (close|tight|tighten|constrict|swell shut)
      (tight|tightness|lump|closing) ~2 {in_the} throat; tight throat; throat tightness; globus
  brief_suffocation:
    broader: [choking]
    terms: |
      {cannot} (breathe|inhale|get [any] air [in]|breathe in) (or|and|nor) (speak|talk)
      {cannot} (speak|talk) (or|and|nor) (breathe|inhale)
      (throat|airway|vocal cord|voice box|windpipe) ~3 (spasm|lock|seize|clamp|shut|slam)
      laryngeal spasm; laryngospasm; {cannot} get ~1 air in; (cord|glottis) ~2 (adduct|closure)
      {cannot} (speak|talk) ~4 (seconds|minute); throat ~1 (close|closed) (up|off) (suddenly|for)
      neither breathe nor (speak|talk)
  sleep_pauses:
    terms: |
      apneic (episode|spell|pause); (episode|spell|period) of apnea; apneas; witnessed apnea
      (pause|gap) in ~1 breathing; (stop|stopped) breathing; breathing pause
      breathing (stop|pause) ~6 (sleep|asleep|night)
  stridor:
    terms: |
      stridor; stridulous
      (high pitched|harsh|squeaky|squeak|crow|whistle|raspy|noisy|loud) [,] ~5 (breathe in|breath in|inhale|inhalation|inspiration|inspiratory)
      inspiratory (noise|sound|squeak); noisy (breathing|inspiration)
      high pitched (breathing|noise|sound); =crowing
      (breathe in|inhale) ~4 (high pitched|squeak|harsh); breathing ~2 (noisy|squeaky|harsh|raspy)
      (squeak|squeaky|harsh|high pitched|rasp) noise
      (harsh|high pitched) ~2 breath sound ~3 inspiration
  whoop:
    terms: |
      whoop (sound|noise); =whoop; =whoops; inspiratory (whoop|gasp|wheeze)
      (gasp|noisy|high pitched|wheeze) ~6 after ~3 (cough|fit|spell)
      (cough|fit|spell) ~4 (then|followed by|end) ~3 (gasp|whoop|high pitched|loud)
      whooping (noise|sound|gasp); (cough|fit) ~8 gasp for (air|breath)
  barking_cough:
    broader: [cough]
    terms: |
      (bark|barky|croupy|brassy|seal like|seal) [,] ~2 cough; cough ~5 (bark|seal|dog|barky)
      =barking; like a seal; harsh [,] ~1 cough
  coughing_fits:
    broader: [cough]
    terms: |
      cough (fit|spell|attack|bout|paroxysm|spasm|jag)
      (fit|spell|attack|bout|paroxysm|burst|spasm|episode) of ~2 cough
      (paroxysmal|violent|uncontrollable|intense|severe|forceful|spasmodic|staccato|relentless|heavy|vigorous) [,] ~1 cough
      cough ~1 (so hard|so much|hard|violently|uncontrollably|nonstop|in (fits|bursts|bouts))
      {cannot} stop cough; (burst|run|string|series) of ~3 coughs
      cough ~5 (red|blue|purple) in the face; cough until; hundred day cough
  vomiting_after_cough:
    broader: [cough]
    terms: |
      (posttussive|post tussive) [emesis|vomit]
      (vomit|emesis|throw up|threw up|puke|gag) ~3 (after|from|following|with) ~3 (cough|fit|spell)
      (cough|fit|spell) ~7 (until|till|that|make|cause|followed by|end in|end with|lead to) ~3 (vomit|throw up|threw up|puke|emesis|sick)
      cough so (hard|much) ~3 (vomit|throw up|threw up|puke)
      (cough|fit) ~6 (often|sometimes|occasionally|then) (vomit|throw up|gag)
      (cough|fit|spell) ~8 made ~1 (vomit|throw up|sick)
  hemoptysis:
    broader: [cough]
    terms: |
      hemoptysis; (cough|spit|spat|(hack|bring|brought) up) ~4 blood
      (bloody|blood (tinged|streaked|stained|flecked)|rusty|rust colored) ~1 ({phlegm}|cough)
      blood ~2 in ~2 {phlegm}; {phlegm} ~5 (blood|bloody); blood when ~1 cough
      (cough|{phlegm}) ~8 (streak|fleck|speck|spot) of blood; cough ~4 , ~3 with [some] blood
  productive_cough:
    terms: cough ~4 produce ~4 {phlegm}; (wet|rattly|rattling|phlegmy) [,] ~1 cough; productive of
  purulent_sputum:
    broader: [productive_cough]
    terms: |
      (green|yellow|greenish|yellowish|brown|purulent|mucopurulent|rusty|rust colored|discolored|colored|foul|foul smelling|thick|copious|more|increased|increasing) [,] ~2 (sputum|phlegm)
      (cough|hack|bring) ~4 (green|yellow|greenish|yellowish|brown|thick)
      (sputum|phlegm) ~5 (green|yellow|greenish|yellowish|purulent|purulence|thicker|darker|volume)
      (cup|cupful|lots|loads|large (amount|volume)) of ~3 {phlegm}
      (sputum|phlegm) , ~4 (green|yellow); change in ~1 sputum; cough up ~1 rusty
      (yellow|green) mucus ~3 cough; cough ~7 (yellow|green) mucus
  frothy_sputum:
    broader: [cough]
    terms: |
      (frothy|foamy) [,] ~2 ({phlegm}|stuff|fluid|secretion); pink (froth|foam|frothy)
      cough ~3 (froth|foam)
  nausea:
    terms: |
      nausea; nauseous; nauseated; queasy; queasiness; sick to (my|his|her) stomach
      (feel|felt) [{very}] sick; (want|going|about|urge) to (vomit|throw up|puke|be sick)
      (feel|felt) like ~3 (vomit|throw up|puke); N/V; N/V/D; N&V
  vomiting:
    terms: vomit; emesis; (throw|threw|thrown) up; puke; barf; being sick; N/V; N/V/D; N&V
  repeated_vomiting:
    broader: [vomiting]
    terms: |
      retch; dry heave; heave
      (repeated|repeatedly|forceful|forcefully|violent|violently|persistent|recurrent|profuse|intractable|severe|multiple|several|heavy|protracted|keep|kept) ~3 (vomit|emesis|throw up|puke)
      (vomit|throw up|threw up|puke) ~2 (times|repeatedly|forcefully|violently|all (night|day)|over and over|a lot|hard|nonstop)
      (bout|episodes) of ~1 (vomit|emesis); {cannot} keep ~2 down
  hematemesis:
    broader: [vomiting]
    terms: |
      hematemesis; ({vomit}|emesis) ~3 blood; coffee ground
      (bloody|blood streaked|blood tinged) (vomit|vomitus|emesis)
      blood in ~1 (vomit|vomitus|emesis)
  diarrhea:
    terms: |
      diarrhea; (loose|watery|runny|liquid|frequent) [,] ~1 {stool}; the runs
      {stool} ~2 (loose|watery); N/V/D
  melena:
    terms: |
      melena; melenic; (black|tarry|tar like|dark) [,] ~1 {stool}; {stool} ~3 (black|tarry|like tar)
      (positive|+) ~2 (occult blood|guaiac|FOBT); (occult blood|guaiac|FOBT) ~2 positive
      {stool} ~4 darker
  blood_in_stool:
    terms: |
      hematochezia; BRBPR; (rectal|GI|gastrointestinal) bleed
      blood ~2 (in|with|on) ~2 ({stool}|toilet); bloody ({stool}|diarrhea)
      blood (per|from) ~1 (rectum|bottom); {stool} ~3 (blood|bloody)
  pale_stools_dark_urine:
    terms: |
      (pale|clay colored|clay|light colored|light|acholic|white|gray|grey|putty|chalky|greasy|oily|floating) [,] ~1 {stool}
      {stool} ~4 (pale|clay|light|lighter|white|float|greasy)
      (dark|darker|tea colored|cola colored|brown|darkening of) ~1 (urine|pee)
      (urine|pee) ~4 (dark|darker|tea|cola|brown); steatorrhea; choluria
      {stool} ~4 (bulky|to flush)
  heartburn:
    terms: |
      heartburn; heart burn; pyrosis; indigestion; water brash; waterbrash
      regurgitation of ~1 (food|acid); regurgitate; (acid|food|sour) regurgitation
      (and|with|,) regurgitation; (sour|bitter|acid|acidic) ~1 (taste|fluid|liquid|burp|belch)
      (acid|food) ~3 (come|coming|back|rise) ~1 up; acid {in_the} (throat|mouth)
      =burning ~8 (up|rise) ~4 (throat|chest); (retrosternal|substernal) =burning
      =burning ~3 behind ~1 (breastbone|sternum); (antacid|Tums|Gaviscon|Rolaids|Maalox|Rennie)
      =burning ~2 {in_the} (chest|esophagus|gullet); chest ~1 =burns; taste ~1 (acid|sour|bitter)
      stomach acid; acid reflux
  bloating:
    terms: |
      bloat; distension; distention; distended {belly}; {belly} ~3 (distended|swollen|swell)
      swollen {belly}; gassy
  passing_stool_or_gas:
    terms: |
      (pass|passing) (gas|flatus|stool|wind); (normal|regular) (bowel movement|bowel habit)
      bowels open
    absent: obstipation; {cannot} (pass|have a) (gas|flatus|stool|wind|bowel movement)
  dysphagia:
    terms: |
      dysphagia; ({trouble}|hard|{cannot}|refuse to|won't) ~3 swallow; swallow ~2 ({trouble}|hard)
      food ~2 (stuck|stick); choke on (food|liquid|water|drinks); nasal regurgitation
      (solid|bread|meat) ~2 (stuck|stick)
  heavy_periods:
    terms: |
      menorrhagia; menometrorrhagia; hypermenorrhea
      (heavy|heavier|long|prolonged|abundant|excessive) ~2 (=periods|=period|menses|menstrual|menstruation)
      (=periods|menses|menstruation|menstrual) ~5 (heavy|heavier|clot); soak ~3 (pad|tampon)
      fibroid
  vaginal_discharge:
    terms: vaginal discharge; leukorrhea; discharge from ~1 vagina
