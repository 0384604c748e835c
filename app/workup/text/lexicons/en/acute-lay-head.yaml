# Everyday words for symptoms of the eyes, ears, nose, throat, nerves and mind. Model-written.
classes:
  numb: tingley; tingeling; gone to sleep; pins & needles
  weak: like (lead|noodles|spaghetti|jello); buckle; clumsy; useless; lost [all] (strength|power); no strength
  spasm: wrench; seize; yank; frozen; jam; clamp
concepts:
  runny_nose:
    terms: |
      nose ~3 (tap|faucet|pour|leak|run); blow {det} nose; box of tissues; snotty; snuffle; snuffly
      sniffly; runny noes; full of [a] cold; (nostril|side of {det} nose) ~2 (run|drip|stream)
      water ~2 from [{det}] nose; =sniffing and
  nasal_congestion:
    terms: |
      stuffy; head ~2 (cotton wool|stuffed|clogged|blocked); mouth breathe; breathe through {det} mouth
      (nostril|nose) ~2 (block|clog|plug|close) up
      nose (is|was|gets) closed
  purulent_nasal_discharge:
    terms: |
      (blow|blew) ~6 (green|yellow|pus|custard|stink); (green|yellow) ~1 (booger|bogey|bogie)
      (mucus|gunk|discharge|stuff) ~3 nose ~4 (green|yellow|thick); nose ~5 (green|yellow) ~1 (mucus|gunk|stuff|discharge)
      (thick|green|yellow) ~1 (discharge|mucus) ~3 (nose|nasal|sinus)
      (sinus|nose|nasal|face|facial) ~4 (yellow|green|thick) (discharge|drainage|mucus)
  postnasal_drip:
    terms: (slide|run|trickle|drip) down the back of {det} throat; (mucus|gunk|catarrh) ~3 back of {det} throat
  smell_loss:
    terms: |
      smell (of|like) nothing; (don't|doesn't|haven't|not) ~3 (smell|smelled) (anything|a thing|much|things)
      (no|lost|lose) [{det}] (smell|taste (and|or) smell); ({cannot}|{trouble}) (taste|smell)
      smell ~1 not coming
  chronic_sinusitis:
    terms: |
      no sense of smell ~3 (=months|year); smell ~3 for ~2 (=months|year)
      (nose|sinus|sinuses|stuffed up|blocked up) ~6 (all year|year round|for ages|forever|all the time|never clear|since last (year|spring|summer|winter))
      (=months|year) ~8 (blocked|stuffy|congested|stuffed|bunged|clogged); (=months|year) of ~5 (drip|down the back)
      (nose|sinus|sinuses) ~3 (always|permanently|constantly)
      permanently ~1 (bunged|stuffed) up; nose ~3 from ~1 year; sinus (trouble|problem) for ~3 (long|years|months)
      (a|constant|permanent) cold for ~2 (=months|year)
  itchy_eyes:
    terms: (claw|scratch) {det} eyes; eyes ~3 (gritty|scratchy)
  itchy_nose:
    terms: nose ~2 tickle
  watery_eyes:
    terms: |
      =eye ~3 (run|weep|leak|pour|well up|cry); tears ~2 (stream|pour|run); teary; =tearing up
      eye ~2 red and ~1 (run|weep|tear|water)
      water ~3 from ~1 eye
  red_eye:
    terms: pinkeye; =eyes ~2 (sore|inflamed|angry); sore =eyes; eye ~4 and (go|goes|went|turn|get) red
  ptosis:
    terms: |
      (lid|eyelid) ~3 (slide|hang|slip|sink|come) down; (lid|eyelid) ~3 (won't|don't) stay (open|up)
      eye ~3 half (shut|closed|open); (hold|prop) ~2 (lid|eyelid) (up|open); lid droop
      (lid|eyelid) ~2 (hang|sit) (low|lower)
  double_vision:
    terms: |
      (split|splits) (in|into) two; seeing two; (thing|word|everything) ~2 (double|doubled); cross eyed
      (blurry|blurred) (and|or) double; go double
      see two of
  eye_deviation:
    terms: |
      eye ~4 (go|going|went|turn|pull|drift) ~1 (up|upward|upwards); eye ~5 ceiling; {cannot} look down
      {cannot} ~3 eyes ~3 down
      {cannot} stop looking up
  sore_throat:
    terms: |
      throat ~3 (sandpaper|razor|glass|rough|tender|sting|inflamed|bother|tickle); soar throat
      sore (throut|troat|thoat); (bad|dry and sore|rough|killer) throat; tonsil ~2 {hurts}
  painful_swallowing:
    terms: swallow ~3 (sting|burn|agony|kill|razor|glass|knives|torture)
  hoarseness:
    terms: |
      (sound|talk) like ~2 (frog|Donald Duck); frog in {det} throat; horse voice; voice ~2 horse
      voice ~4 (went|give out|gave out|disappear|shot|scratchy|gravelly|strained|hoarse|break|cut out|squeak)
      (sound|I'm|im) [{very}] (raspy|husky|croaky|gravelly); (talk|speak) ~3 whisper; laryngitis
      (talk|speak|sound) like ~4 (mouthful|mouth is full|marbles)
      can (barely|hardly) (talk|speak) ~3 (voice|whisper|throat); change in ~4 voice; voice ~2 (altered|different)
      voice ~2 (not coming|odd); (is|am|I'm) whispering
  drooling:
    terms: |
      slobber; slaver; spit ~2 (out|saliva); (saliva|spit) ~3 (pool|down {det} chin)
      saliva ~2 (fall|come|coming) (from|out)
  slurred_speech:
    terms: (sound|talk|speak) ~2 drunk; =mumbling; words ~3 (mushy|jumbled|thick|come out wrong); voice ~3 nasal
  jaw_weakness:
    terms: (stop|rest|pause) ~2 chew; {cannot} ~2 chew; chew ~3 (exhaust|workout)
  fatigable_weakness:
    terms: |
      =mornings ~2 (ok|okay|fine|better|good); as the day (go|goes|wear|wears) on
      (I|I'm|he|she) ~1 (ok|okay|fine|strong|normal) (first thing|in the morning); (weaker|tire) the more I
      (droop|double|weak) ~6 (at night|later on|by (night|dinner|lunchtime)); (rest|nap) ~3 (bring|brings) ~2 back
      (arm|leg|muscle|eye|eyelid) ~3 (tire|tired|fatigue) ~5 (quickly|easily|break|rest|hair|use)
      (sleep|nap|rest) ~1 (fix|restore)
  bilateral_weakness:
    terms: |
      {cannot} (manage|climb|get up) [the] (stairs|steps) ~4 (leg|weak); keep (tripping|stumbling)
      {cannot} (move|feel|lift|use) {det} (=legs|=arms|=feet); =hands ~4 {weak}; =knees ~2 buckle
      (spread|move|creep|climb|crept|work|travel) ~2 up {det} (=legs|body); ({cannot}|{trouble}) ~2 (button|grip)
      (=legs|=arms) ~2 no (power|strength); =legs ~4 getting weaker
  numb_feet:
    terms: |
      walk on (cotton|pebbles|sponge); {cannot} feel {det} (foot|feet|toe)
      (foot|feet|leg) ~3 ants
      (fizz|buzz) ~2 (foot|feet|toe); (foot|feet|toe) ~2 (fizz|buzz)
  neck_spasm:
    terms: |
      (neck|head) ~3 (wrench|yank|jerk|crank|cock|force|frozen|seize) ~3 (side|left|right|back|round|up)
      neck ~3 (cramp|pull|stiff) ~2 (side|left|right)
      (head|neck) ~1 (won't|will not) (straighten|turn back|come back|go back)
  tongue_protrusion:
    terms: |
      tongue ~4 (won't (stay|go back) in|push out|dart|writhe|curl)
      tongue ~2 (come|coming) out
  trismus:
    terms: |
      (mouth|jaw) ~2 (won't|will not) (open|close); mouth ~2 (stuck|locked|clamped)
      jaw ~2 (tight|shut)
  confusion:
    terms: talk (nonsense|gibberish|rubbish); (doesn't|didn't|not) know where (he|she|I); (seem|seems|he's|she's) out of it; rambling
  anxiety:
    terms: |
      terror; =dread; (wave|rush|surge) of (fear|adrenaline); (had|have|need|needed) to (escape|get out of there)
      scared (stiff|to death|out of); petrified; =overwhelmed; worry (all the time|constantly|a lot); stress at
      (big|great|extreme|terrible) fear; (much|lot of) tension
  fear_of_dying:
    terms: thought (that|this) was (it|the end); (going|about) to (die|drop dead); gonna die; losing it
  derealization:
    terms: |
      (everything|world|things|voices) ~3 (far away|distant|fake|dreamlike); watch myself; (not|wasn't) really there
      (feel|felt) ~2 (floaty|spaced out); out of body
      not in (my|his|her) [own] body
  ear_pain:
    terms: |
      (poke|paw|dig|scratch|yank|cup|cover|point|hit|fiddle|swat) ~3 ear; ear infection; earake
      (complain|cry|scream) ~3 (of|about|with) {det} [{side}] ear; ear ~3 (pound|stab|agony|burst)
  abnormal_eardrum:
    terms: |
      (stuff|gunk|goo|liquid|wax|crust) ~6 (from|out of) {det} [{side}] ear; ear ~2 (leak|ooze|drain|weep)
      (left|right|both|the) drum ~3 (red|bulge|dull|full|inflamed)
  reduced_hearing:
    terms: (everything|things) ~2 (muffled|underwater); (bit|gone|went) deaf
  tremor:
    terms: (,|and|I'm|im) =shaking; shake (all over|like a leaf|uncontrollably)
  restlessness:
    terms: rock back and forth; walk (the floor|in circles|up and down); pace (around|the|up)
  hair_loss:
    terms: (clump|handful) of hair; hair ~2 (come|coming) out; bald (patch|spot)
  voice_overuse:
    terms: |
      (after|from|been) ~3 (shout|yell|scream|cheer|sing); (talk|teach|lecture) all day; call (center|centre)
      (shout|yell|scream|cheer|sang|sing) (a lot|all|so much|too much)
  dysphagia:
    terms: |
      (liquid|drink|fluid|water) ~2 (down|out of|through) {det} nose
  muscle_spasms:
    terms: |
      (face|mouth|body) ~3 (pull|twist) into
  numb_hands_and_mouth:
    terms: |
      (=hands|finger|lip) ~2 (fizz|buzz)
