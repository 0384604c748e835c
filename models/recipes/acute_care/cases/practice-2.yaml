# Model-written practice cases: one lay line, one story full of idiom and one triage note.
Spontaneous pneumothorax:
  short: sharp pain right side of chest all of a sudden, hard to breathe, im 21 and tall
  voice: My boyfriend is 24, skinny as a rake and vapes. He was on the sofa and went white, grabbing the left of his chest. He says each breath is like a needle and he can only take little sips of air.
  triage: "19 y/o M, L chest pain x 1 hr, began at rest, SOB. Sats 92 RA, P 110. No BS L apex. No trauma."
Cluster headache:
  short: Horrible pain around one eye every night, eye runs and goes red
  voice: It's like someone is driving a screwdriver into my right eye socket. Lasts maybe forty minutes, two or three a day, and I end up rocking back and forth on the floor. That side of my nose drips.
  triage: "M41. Strictly unilateral R orbital/temporal pain, 10/10, 15-90 min, up to 4x daily for 2/52. Lid droop and tearing with attacks."
Boerhaave:
  short: threw up violently after a huge meal and now have terrible chest pain
  voice: Dad was being sick all evening after the wedding and then he screamed and clutched his chest. He says it goes through to his spine. His neck has puffed up and feels crunchy.
  triage: "58M EtOH++. Vomited x6 then sudden severe lower chest pain. Diaphoretic, HR 128, surgical emphysema L neck."
Spontaneous rib fracture:
  short: coughed really hard and felt a crack in my side, now it hurts to breathe or laugh
  voice: I'm 74 with thin bones. I've had a nasty cough for a fortnight and yesterday something went in my right side. I can put my finger on the place. Turning in bed is agony.
  triage: "68F on long term pred. Focal L lateral chest wall pain after a sneeze, no fall. Exquisitely tender over 7th rib."
GERD:
  short: burning in my chest after meals, worse in bed
  voice: Whenever I have a curry or a late dinner it repeats on me, and there's a fiery feeling climbing up from my stomach. I keep burping and clearing my throat. Milk settles it.
  triage: "47M BMI 33, 6/12 retrosternal burn, post-prandial and on bending, waterbrash. No wt loss or dysphagia."
HIV (initial infection):
  short: fever, sore throat, swollen glands and a rash three weeks after sex with a stranger
  voice: About a month ago I met a guy on an app and we didn't use protection. Now I've got what feels like the worst flu, I'm sweating through the sheets, there are spots on my chest and ulcers on my tongue.
  triage: "26M MSM, 10d fevers, pharyngitis, myalgia, diarrhoea. Generalised LAD, truncal maculopapular rash."
Anemia:
  short: always exhausted, pale and lightheaded, my periods are very heavy
  voice: For months I've been dragging myself around. One flight of stairs and I'm huffing and my heart thuds. Mum says I look like a ghost. I'm always cold and I crunch ice cubes all day.
  triage: "72M, TATT x 3/12, SOBOE, dark stools on aspirin. Conjunctival pallor. Hb 78 g/L, MCV 71."
Viral pharyngitis:
  short: my throat hurts and I have a slight temperature
  voice: Woke up on Monday with a throat like sandpaper. Swallowing stings, I've a bit of a cough and my housemate had it last week. It looks pink at the back, no white bits.
  triage: "17F, 2d odynophagia, low grade temp, mild cough. Throat injected, no exudate. RADT neg."
Inguinal hernia:
  short: lump in my groin that pops out when I stand or cough
  voice: I move furniture for a living and there's an egg-sized swelling at the top of my right leg, next to my privates. It aches by the end of a shift and slips back in when I'm in bed.
  triage: "63M, R groin swelling 4/12, dragging, +ve cough impulse, reduces on lying. BO normally."
Myasthenia gravis:
  short: my eyelids droop and I see double by the evening
  voice: Mornings are ok but as the day goes on my left lid slides down and the TV splits in two. Halfway through a steak I have to stop chewing, and people say I sound drunk on the phone.
  triage: "29F, 2/12 variable diplopia, bilat ptosis, fatiguable proximal weakness. Reflexes and sensation normal."
Whooping cough:
  short: coughing attacks for three weeks, so bad I vomit and gasp afterwards
  voice: Our baby hasn't had her needles yet. She had sniffles, and now she coughs and coughs till she goes purple, then drags in a big noisy breath and brings up her milk. In between she seems fine.
  triage: "8yo unimmunised, 3/52 paroxysms, post-tussive vomits, subconj haemorrhage. Afebrile, chest clear."
Anaphylaxis:
  short: ate a cookie with nuts, now my lips are swelling and I can't breathe
  voice: A wasp got him in the garden ten minutes ago. He's come up in lumps everywhere, he's scratching, his tongue is fat and he's wheezing and says he's going to keel over.
  triage: "34F 5 min post IV co-amoxiclav. Widespread urticaria, lip swelling, wheeze, BP 76/40."
Epiglottitis:
  short: high fever, can't swallow, drooling and struggling to breathe
  voice: My four year old got really hot this afternoon and now he's sitting bolt upright with his chin stuck out, slobbering, and won't take a sip. He talks like he has a mouthful and squeaks when he breathes.
  triage: "45M diabetic, 12h severe sore throat out of proportion to exam, spitting saliva, muffled, soft stridor, T 39.1."
Guillain-Barré syndrome:
  short: tingling feet and weak legs getting worse every day since a stomach bug
  voice: It began with fizzing in my toes on Friday. By Sunday I couldn't manage the stairs, and today my hands are too clumsy to do buttons. I had the runs for a few days earlier this month.
  triage: "52M, 4d progressive symmetrical LL weakness, now UL. Power 3/5, no ankle or knee jerks. URTI 2/52 ago."
Acute laryngitis:
  short: lost my voice after a cold
  voice: I teach year 3 and since Tuesday I sound like a frog. By lunchtime nothing comes out at all. Bit of a tickle and a dry cough, otherwise I'm all right.
  triage: "33F call centre worker, 4d husky voice following coryza. No stridor, swallowing fine."
Croup:
  short: my toddler has a cough like a seal
  voice: She's 18 months, had a snotty nose, and woke at midnight honking like a goose with a rasp every time she breathes in. It eased when we took her out in the cold air.
  triage: "2yo M, coryzal 2d, barky cough tonight, stridor when crying, mild recession, T 38.0."
PSVT:
  short: heart suddenly starts racing for ten minutes and then just stops
  voice: I bent down to tie my shoe and it was like a switch flipped, my watch said 190. I could feel it banging in my neck. I'm 27, live on coffee, and it's the third time this year.
  triage: "31F, abrupt palps 40 min, lightheaded. HR 188 reg, BP 108/70. Prior episodes self-terminated."
Atrial fibrillation:
  short: my heartbeat is irregular and I feel tired and breathless
  voice: I'm 76 and on tablets for blood pressure. Since the weekend it's as if there's a fish flopping about in my chest, fast then slow, no rhythm to it, and I'm puffed going to the shop.
  triage: "81F HTN, palps + fatigue 3d. P 132 irreg irreg. No CP. ECG no P waves."
Bronchiectasis:
  short: coughing up lots of thick phlegm every day for years, keep getting chest infections
  voice: Ever since I had a bad pneumonia as a girl I've brought up about an eggcup of green muck each morning. I need antibiotics four or five times a year and now and then there's a bit of blood. Never smoked.
  triage: "59F RA, daily copious purulent sputum x yrs, recurrent LRTIs, coarse creps both bases, clubbed."
Allergic sinusitis:
  short: sneezing, itchy eyes and a runny nose every spring
  voice: Since we got the kitten my nose is like a tap, I go through a box of tissues a day and I want to claw my eyes out. I don't feel ill. It clears when I'm away.
  triage: "22M atopic, seasonal clear rhinorrhoea, sneezing, nasal and ocular itch. Afebrile."
Chagas:
  short: fever and one swollen eyelid after staying in a hut in Bolivia
  voice: I spent two months helping on a farm in northern Argentina and got bitten on the face at night. My eye puffed shut, and now I'm feverish, off my food and the glands in my neck are big.
  triage: "30M from rural El Salvador, 2/52 fever, malaise, unilateral painless periorbital oedema, LAD, hepatosplenomegaly."
Scombroid food poisoning:
  short: face went red and head pounding right after eating tuna
  voice: Twenty minutes after the fish special my wife and I both turned the colour of a lobster from the chest up. Thumping head, heart going, and then the loo. It tasted a bit metallic.
  triage: "40F, flushing, HA, palps, loose stool 30 min after mackerel. No wheeze or angioedema. NKDA."
Myocarditis:
  short: chest pain, racing heart and breathless a week after the flu, I'm 22
  voice: My son is 19 and very fit. He had a virus ten days back and hasn't bounced back. He gets out of breath crossing the room, his chest aches and he says his heart is doing odd things.
  triage: "25M, viral illness 1/52 ago, now CP, SOB, palps. HR 118, TnT 840, echo EF 35%."
Larygospasm:
  short: my throat suddenly closed and I couldn't breathe or talk for 30 seconds
  voice: I shot up out of sleep and couldn't pull any air in, just this awful crowing. I thought that was it. After a minute it let go and I was fine. I do get reflux.
  triage: "48F, sudden episodes of inspiratory stridor and aphonia lasting <1 min, triggered by cough, well between."
Acute dystonic reactions:
  short: neck twisted to one side and jaw locked after a new nausea pill
  voice: They started my brother on something for his voices two days ago. Now his head's wrenched round to the left, his eyes keep going up to the ceiling and his tongue is poking out. He's wide awake and scared.
  triage: "22F given IV Maxolon 1h ago, now torticollis, trismus, upward gaze. GCS 15."
Localized edema:
  short: both ankles are swollen
  voice: Since the doctor changed my blood pressure tablets my feet are like puddings by teatime and my socks dig in. If I press, the thumbprint stays. My breathing's fine.
  triage: "66F on amlodipine, bilat pitting to mid shin 3/52. No SOB or orthopnoea. JVP not raised, chest clear."
SLE:
  short: joint pain, tiredness and a rash on my cheeks that gets worse in the sun
  voice: I'm 26 and for months my knuckles and wrists have been stiff and puffy. Clumps of hair come out in the shower, I get mouth sores and after the beach my face came up in a red mask.
  triage: "31F, 4/12 polyarthralgia, oral ulcers, photosensitive rash, pleurisy. Urine protein 2+. ANA 1:640."
Tuberculosis:
  short: cough for two months with blood, night sweats and losing weight
  voice: I came over from Somalia last year. I've been coughing since the autumn, I burn up every evening and wake with wet bedding, and my belt is in two notches.
  triage: "44M NFA, IVDU, 8/52 productive cough, haemoptysis, fevers, 7kg down. CXR RUL cavity."
Unstable angina:
  short: my chest pain used to come only with exercise but now it comes when resting
  voice: I've had angina for years, but this week it's come on three times just watching telly and I'm getting through my spray much faster. It's the same tight band, only it hangs about.
  triage: "69M known IHD, CP now at rest x3 in 48h, 15 min each. ECG lateral TWI. Serial trops neg."
Stable angina:
  short: chest gets tight when I walk uphill and eases when I stop
  voice: For about six months, if I rush for the bus, especially in the cold, I get a heaviness across my front and an ache in the jaw. I stand for two minutes and it passes. Never when I'm sitting. I'm 61.
  triage: "64M DM, HTN. Predictable central CP at 400m, settles in 3 min w/ rest. Unchanged x 1yr."
Ebola:
  short: fever, vomiting and bleeding gums after coming back from Congo
  voice: I'm a nurse and flew home from Sierra Leone nine days ago, where several of our patients died. I've a raging temperature, everything aches, I can't stop going to the toilet and my eyes are red.
  triage: "37M ex Guinea 8d, washed body at burial. T 39.8, D&V, oozing from cannula site."
Acute otitis media:
  short: my son has an earache and a fever
  voice: She's been full of cold and last night she screamed the house down and kept poking at the side of her head. She's hot, and this morning there was yellow stuff on the pillow from her ear.
  triage: "3yo, URTI 4d, now R otalgia, T 38.9. R TM red and bulging."
Panic attack:
  short: sudden racing heart, shaking, can't breathe, felt like I was dying
  voice: In the supermarket queue this wave of terror came over me. Chest tight, hands buzzing, everything looked far away and I had to get out. Twenty minutes later I was just wrung out. Exams are next week.
  triage: "24F, 3rd episode of palps, hyperventilation, perioral tingling, sense of doom. ECG NSR, sats 100."
Bronchospasm / acute asthma exacerbation:
  short: wheezing and tight chest, my inhaler isn't working
  voice: He's nine and since he stayed at his gran's with the dogs he's been coughing all night and whistling when he breathes out. We've used the blue one every two hours.
  triage: "23F asthmatic, 2d SOB, polyphonic wheeze, PEFR 45% best, RR 26."
Bronchitis:
  short: chesty cough with yellow phlegm for a week after a cold, no fever
  voice: The cold's gone but it's settled on my chest. Ten days of hacking, bringing up a bit of gunge, and it's raw behind the breastbone when I cough. I'm still going to work.
  triage: "39M smoker, 9d cough, white-yellow sputum. Afeb, sats 98, scattered rhonchi clear w/ cough. CXR clear."
Acute COPD exacerbation / infection:
  short: I have emphysema and I'm more breathless than usual with green phlegm
  voice: Grandad smoked forty a day for fifty years and has bad lungs. Since Thursday he can't get to the toilet without stopping, he's wheezing and what he coughs up has gone a nasty colour.
  triage: "73F COPD, 3d incr SOB, sputum vol and purulence. Sats 86 RA, exp wheeze throughout."
Pulmonary embolism:
  short: sudden shortness of breath and sharp chest pain, one calf is swollen
  voice: I had my knee done twelve days ago and I've hardly been off the couch. This morning I got so short of air I nearly went down, there's a catch in my side when I breathe and I spat a bit of red.
  triage: "35F on COCP, flew from Sydney 3d ago. Pleuritic R CP, HR 116, sats 91. Chest clear."
URTI:
  short: runny nose, sneezing, scratchy throat and a bit of a cough
  voice: Think I've picked up whatever's going round the office. All bunged up, head full of cotton wool, throat's a bit rough. No real temperature.
  triage: "28M 3d coryza, ST, mild cough. T 37.4. Chest clear, ears NAD."
Influenza:
  short: high fever, body aches, chills and a dry cough since yesterday
  voice: It hit me like a ton of bricks yesterday afternoon. Freezing then boiling, even my skin hurts, banging head, hacking away, and I haven't left my bed. Didn't get the jab this year.
  triage: "42F, abrupt fever 39.4, rigors, myalgia, HA, dry cough. Kids same. Chest clear."
Pneumonia:
  short: fever, cough with rusty phlegm and it hurts to breathe
  voice: Mum's 82 and has had a rattly cough for five days. Today she's boiling, breathing quickly and talking nonsense, and what she brings up is brown.
  triage: "66M, 4d fever, productive cough, SOB. RR 28, sats 90, R basal creps, bronchial BS."
Acute rhinosinusitis:
  short: pressure in my face and thick green snot for ten days
  voice: My cold was on the way out and then it came back worse. My cheekbones and top teeth throb, especially if I lean down, and what I blow out is like custard and stinks.
  triage: "36F, 12d nasal obstruction, purulent d/c, L maxillary pain, T 38.1."
Chronic rhinosinusitis:
  short: blocked nose and no sense of smell for six months
  voice: I can't remember the last time I breathed through my nose. It's been well over a year of gunk sliding down the back of my throat and a dull weight behind my face. Coffee smells of nothing.
  triage: "49M asthma, 8/12 nasal blockage, PND, hyposmia, facial pressure. Bilat polyps."
Bronchiolitis:
  short: my 4 month old is wheezing, breathing fast and not feeding
  voice: Our little one is ten weeks. His sister brought a cold home, and now he's snuffly, coughing, his tummy is tugging in under the ribs and he only manages an ounce at a time.
  triage: "5/12 M ex-34wk, d4 coryza, cough, feeds 50%. RR 62, subcostal recession, fine creps and wheeze."
Pulmonary neoplasm:
  short: longtime smoker, coughing blood and losing weight
  voice: I'm 68 and have smoked since school. My usual cough has changed, there's been pink in the hanky a few times, my voice has gone and I've dropped two trouser sizes without trying.
  triage: "71M 50 pk-yr, 3/12 cough, haemoptysis, wt down 8kg. Clubbed. CXR L hilar mass."
Possible NSTEMI / STEMI:
  short: crushing chest pain going down my left arm, sweating and feeling sick
  voice: My husband's 59 and diabetic. For the past hour he's had what he calls a ton weight on his chest. He's grey, wet through and has been sick, and his jaw aches.
  triage: "62M, 45 min central CP rad L arm, diaphoretic, N+V. ECG 3mm STE V2-V4."
Sarcoidosis:
  short: dry cough for months, painful red lumps on my shins and sore eyes
  voice: I'm 34 and since spring I've had a tickle I can't shift and get winded easily. My ankles ache, there are bruise-like bumps down the front of my legs and light hurts my eyes.
  triage: "38F, 3/12 dry cough, SOBOE, ant uveitis, EN. CXR BHL. Ca 2.8."
Pancreatic neoplasm:
  short: turning yellow, losing weight, and an ache in my stomach that goes to my back
  voice: Dad's 72 and the weight has fallen off him. The whites of his eyes are like mustard, he scratches all night, his wee is like Coke and he was just told he has diabetes.
  triage: "70F painless jaundice 3/52, wt loss, pale stool, palpable GB. Bili 210."
Acute pulmonary edema:
  short: woke up unable to breathe, coughing pink froth, can't lie down
  voice: Nan has a bad heart and stopped her water tablets. Her legs are like tree trunks and tonight she's at the open window fighting for air, bubbling when she breathes.
  triage: "78M prev MI, acute SOB 3am, sats 82, BP 190/110, bibasal creps to midzones, JVP up."
Pericarditis:
  short: sharp chest pain that is worse lying down and better sitting forward
  voice: I had a bug last week and now there's a knife under my breastbone when I breathe in. I spent the night hunched over a pillow because flat on my back is unbearable. I'm 30.
  triage: "28M, 2d pleuritic positional CP, recent URTI. Rub. ECG widespread saddle STE."
