# Rashes, changes of colour and swellings. Model-written.
classes:
  rash_word: |
    rash; eruption; exanthem; erythema; redness; =hives; welt; wheal; blotch; spots; papule; macule
    plaque; patch; lesion; nodule; sores; ulcer; blister; bumps; flushing
  swelling_word: swell; edema; puffiness; lump; bulge; mass; bump; protrusion; fullness
  swollen: |
    swollen; puffy; puff up; edematous; swell; bloated; ballooned; blew up; blow up; puffed; swelled
  leg_part: |
    [lower] leg; ankle; foot; feet; shin; lower (extremity|limb); pedal; pretibial; LE; BLE; thigh
  face_part: face; facial; lip; tongue; eyelid; eye; periorbital; palpebral; cheek; mouth; uvula
concepts:
  rash:
    terms: |
      rash; exanthem; skin (eruption|lesion|change|problem|sore)
      (maculopapular|morbilliform|macular|papular|vesicular) [rash|eruption]; papule; macule
      vesicle; blister; spots on ~2 (skin|body|chest|back|face|arm|leg); break out; broke out
      (lesion|redness|problem|sores|marks|bumps) ~2 (on|of) {det} skin
    absent: |
      skin [is] (clear|normal)
  red_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (red|pink|erythematous|reddish|salmon) ~3 {rash_word}
      (red|pink|erythematous) , ~3 {rash_word}; {rash_word} ~2 (red|pink)
      erythema ~2 {in_the} (skin|face|trunk|chest|neck); skin ~2 red; red skin; erythroderma
  dark_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (dark|purple|brown|violaceous|hyperpigmented|black) ~2 {rash_word}
  pale_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (pale|white|hypopigmented) (rash|spots|lesion|plaque)
  peeling_rash:
    broader: [rash]
    overlaps: true
    terms: |
      desquamation; desquamate; (scaly|flaky|peel|scale) ~2 ({rash_word}|skin)
      ({rash_word}|skin) ~2 (peel|flake|scaly)
  large_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (large|big|confluent|extensive) ~2 (rash|patch|plaque|welt|blotch)
      (lesion|patch|plaque|sores|spots) ~2 (larger|bigger|more) than ~1 (cm|centimeter|coin|inch)
  painful_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (painful|tender|burning) ~2 (rash|nodule|bumps|blister|skin lesion); rash ~2 {sore}
  raised_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (raised|bumpy|indurated|swollen) ~2 (rash|welt|patch|plaque|bumps|lesion)
  itching:
    terms: itch; itchy; itchiness; pruritus; pruritis; pruritic
  itchy_skin:
    broader: [itching]
    overlaps: true
    terms: |
      (itchy|itch|pruritic) ~3 ({rash_word}|skin|all over|everywhere)
      (itchy|pruritic) , ~3 {rash_word}; ({rash_word}|skin|body) ~3 (itch|itchy|pruritic); pruritus
      pruritis
  hives:
    broader: [red_rash, raised_rash, itchy_skin, large_rash]
    terms: |
      =hives; urticaria; urticarial [rash]; welt; wheal; weal; nettle rash
      raised [,] ~2 (erythematous|red|pink|itchy|pruritic) [,] ~1 (lesion|plaque|patch|bumps)
  facial_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (facial|face) {rash_word}
      (rash|erythema|eruption|redness|plaque|patch) ~4 {in_the} (face|cheek|nose|forehead|bridge)
  malar_rash:
    broader: [facial_rash, red_rash]
    terms: |
      (malar|butterfly|discoid) ~2 (rash|erythema|eruption|lesion|distribution|pattern)
      (rash|redness|erythema) ~6 cheeks and ~4 nose; spare ~1 nasolabial
      (erythema|redness|rash|eruption) ~3 {in_the} cheeks
      (rash|erythema) ~5 (nasal bridge|bridge of {det} nose)
  photosensitivity:
    broader: [rash]
    terms: |
      photosensitivity; photosensitive; (rash|skin|burn) ~6 (sun|sunlight)
      (sensitive|sensitivity) to [the] (sun|sunlight); sun sensitivity
  trunk_rash:
    broader: [rash]
    overlaps: true
    terms: |
      {rash_word} ~4 {in_the} ~2 (trunk|torso|chest|back|{belly}|body|neck)
      (generalized|generalised|diffuse|widespread|truncal) ~2 (rash|=hives|urticaria|erythema)
      (rash|=hives|welt) (all over|everywhere)
  limb_rash:
    broader: [rash]
    overlaps: true
    terms: |
      (rash|=hives|welt|nodule|bumps|spots|papule|plaque) ~4 {in_the} ~2 (arm|leg|shin|extremity|limb|hand|foot|feet)
  erythema_nodosum:
    broader: [red_rash, painful_rash, raised_rash, limb_rash]
    terms: |
      erythema nodosum; (nodule|bumps|lumps) ~4 (shin|pretibial|anterior (leg|tibia)|lower legs)
      (shin|pretibial) (nodule|lump|bump)
  genital_sores:
    broader: [rash]
    terms: |
      (genital|penile|vulvar|vaginal|anal) (ulcer|sore|lesion)
      (ulcer|sores|lesion) {in_the} (penis|genital|vulva|labia)
  jaundice:
    broader: [rash]
    terms: |
      jaundice; icterus; icteric
      (yellow|yellowish|yellowness) ~4 (skin|eye|sclera|sclerae|complexion)
      (skin|eye|sclera|sclerae) [:] ~5 (yellow|yellowish); (look|turn|gone|went) yellow
      yellow (tinge|tint|discoloration)
    absent: |
      anicteric
  pallor:
    terms: |
      pallor; paleness; pasty; ashen; washed out; white as a (sheet|ghost)
      ({be}|appear|turn|went|I'm|she's|he's|and) [{very}] (pale|paler)
      pale (skin|face|conjunctiva|conjunctivae|mucous|lip|palm|nail|complexion|appearing|looking|and)
      (conjunctiva|conjunctivae|skin|mucous membrane) [:] ~2 pale; (lost|no) ~1 color in
      skin ~2 lost ~1 color; pale , (clammy|sweaty|diaphoretic|tired|tachycardic)
      (mucosal|conjunctival|palmar) (pallor|paleness)
      (skin|face|complexion) ~3 (pale|paler); paler than (usual|normal)
  flushing:
    terms: |
      =flushing; =flushed; (facial|hot|red) flush; (face|cheek) ~3 (red|bright red|beet red)
      red (face|cheek|in the face); (turn|went|go) [bright|beet|all] red; facial (redness|erythema)
      like a sunburn; erythema {in_the} face and; (hot|burning) [and] red face
      face ~2 (on fire|hot)
      (redness|erythema) {in_the} face (and|,) [upper] (torso|neck|chest|trunk); skin redness
  unusual_bleeding:
    terms: |
      =bruise; =bruises; =bruising; ecchymosis; ecchymoses; petechia; petechiae; petechial; purpura; purpuric
      (unusual|unexplained|easy|spontaneous|abnormal|mucosal|gum|gingival) bleed
      bleed [from] ~2 (gum|nose|eye|site|everywhere|easily|orifice); gum ~2 bleed
      ooze ~4 (site|gum); hemorrhagic; (conjunctival|subconjunctival) hemorrhage; nosebleed
      epistaxis; blood ~3 from ~2 (gum|nose|eye)
  swelling:
    terms: |
      =swelling; edema; edematous; puffiness; anasarca; (retain|hold) (water|fluid)
      (fluid|water) retention
      =swollen
  leg_swelling:
    broader: [swelling]
    terms: |
      {leg_part} [and {leg_part}] [pitting] (=swelling|edema|puffiness)
      (=swelling|edema|puffiness|fluid) ~3 ({in_the}|to the|up to the) ~1 ({leg_part}|knee)
      {leg_part} ~4 {swollen}; {swollen} [,] ~2 {leg_part}
      (pitting|peripheral|dependent|bilateral) edema; (leave|left) ~2 (dent|indent|indentation|pit)
      shoes ~3 (tight|fit); sock (mark|line); cankles; lymphedema
      {leg_part} ~2 (huge|enormous|like (balloon|tree trunk|sausage)); edema : ~2 {leg_part}
  calf_swelling:
    broader: [swelling]
    terms: |
      (calf|calves) ~5 ({swollen}|edema|larger|bigger); ({swollen}|edema) [,] ~4 (calf|calves)
      (unilateral|asymmetric) ~1 (leg|limb|extremity) (=swelling|edema)
      (one|left|right) (leg|calf) ~3 (bigger|larger|fatter) than
      (left|right|one) [lower] leg ~3 {swollen}; calf circumference
  facial_swelling:
    broader: [swelling]
    terms: |
      angioedema; {face_part} [(and|/) {face_part}] (=swelling|edema|puffiness)
      (=swelling|edema|puffiness) ~2 {in_the} {face_part}; {face_part} ~4 {swollen}
      {swollen} [{side}] {face_part}
  arm_swelling:
    broader: [swelling]
    terms: |
      (arm|hand|finger|upper (extremity|limb)) ~3 ({swollen}|edema)
      ({swollen}|edema) [{in_the}] [{side}] (arm|hand|finger)
  groin_lump:
    broader: [swelling]
    terms: |
      (groin|inguinal|scrotal|scrotum) ~2 {swelling_word}
      ({swelling_word}|something) ~6 ({in_the}|into {the_part}|above {the_part}) (groin|inguinal|scrotum|pubic|testicle|hemiscrotum)
      (groin|scrotum) ~3 swollen; reducible; (bulge|lump) ~5 (lower {belly}|crease); push ~2 back in
      (groin|inguinal) hernia; {swelling_word} ~3 (groin|inguinal)
      (mass|lump|bulge) ~8 (disappear|go away|goes away|reduce|flatten|vanish) ~3 (lie|lying|lay|supine|push|press)
      (groin|inguinal [region|area]) : ~4 {swelling_word}; pubic tubercle; inguinal (canal|ring)
  lymphadenopathy:
    terms: |
      lymphadenopathy; adenopathy; lymphadenitis; LAD ~1 (cervical|axillary)
      (cervical|axillary|generalized|tender) LAD
      (swollen|enlarged|tender|painful|palpable|shotty|big) [,] ~4 (gland|node|lymph node)
      (gland|node) ~4 (swollen|enlarged|tender|swell|up|palpable|enlargement)
      (lump|bump|swelling) ~1 {in_the} (neck|armpit|axilla)
      (enlarged|swollen|tender|palpable) ~2 , ~4 (node|lymph node)
  mouth_ulcers:
    terms: |
      (mouth|oral|aphthous|palatal|buccal|tongue|canker|mucosal|mucocutaneous) (ulcer|ulceration|=sores|=sore|lesion)
      (ulcer|ulceration|=sores) ~3 {in_the} ~2 (mouth|tongue|palate|gum|lip|cheek|buccal|oral)
      aphthae; stomatitis; (sore|ulcer) inside {det} (mouth|cheek|lip)
