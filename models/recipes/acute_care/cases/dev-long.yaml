# Model-written dev cases at the length of a full record, with its incidental detail.
Pneumonia:
  long: >-
    A 72-year-old retired machinist is brought by his daughter because of four days of cough, fever and poor intake. He had been renovating his garage and
    blamed the sawdust. Overnight he became unsteady and was incontinent once. History includes atrial flutter after ablation, diverticulosis and a hip
    prosthesis. He takes bisoprolol, finasteride and senna. Widowed, lives in a bungalow. He looks flushed and dehydrated. Temperature 38.8 C, pulse 106,
    saturation 91%. Crackles and bronchial breathing at the right base. Abdomen soft, with a midline scar. Sodium 131, CRP 188.
Myasthenia gravis:
  long: >-
    The patient is a 36-year-old paralegal reporting a two-month history of intermittent double vision and difficulty holding her arms overhead while shelving
    files. Symptoms intensify toward the end of the workday and recover following rest. She denies paresthesias, recent infections or headaches. She drinks
    socially and practices yoga. Neurological examination: bilateral ptosis accentuated by sustained upward gaze; diminished proximal strength on repeated
    testing; reflexes and sensation preserved throughout; plantar responses flexor; Romberg negative.
GERD:
  long: >-
    A 51-year-old long-distance lorry driver attends for a licence medical and mentions nine months of burning behind the sternum, chiefly after roadside
    meals and when sleeping in the cab. He has tried chewing gum and bicarbonate. He also has a troublesome verruca and intermittent sciatica. No dysphagia,
    melaena or weight loss. Vasectomy in 2011. BMI 34. Dentition is worn. Cardiorespiratory examination is normal, and there is a small divarication of the recti.
Pulmonary embolism:
  long: >-
    A 44-year-old marketing executive presents with breathlessness that began while she was unpacking from a conference in Singapore. She describes a sharp
    catch beneath the right scapula on inspiration. Gravida 2, para 2. She uses a combined contraceptive for endometriosis, and topical tretinoin. Her aunt
    had phlebitis. She is anxious but speaking in sentences. Pulse 114, saturation 92%. The pulmonary component of the second sound is accentuated. The left
    calf is tender, with a circumference 2.5 cm greater than the right.
Acute otitis media:
  long: >-
    A 22-month-old is brought to the pediatrician by her grandmother, who has custody. She has been clingy since a cold and last night pulled at her left ear
    and vomited once. Delivered by cesarean for breech presentation, with neonatal phototherapy. She tracks along the fortieth percentile and uses a pacifier.
    Temperature 38.7 C. She resists examination but is consolable. Fontanelle closed. After cerumen was removed, the left tympanic membrane was seen to be
    bulging and opaque. There is mild diaper dermatitis.
Possible NSTEMI / STEMI:
  long: >-
    A 67-year-old parish organist developed central chest heaviness during a rehearsal ninety minutes ago, with sweating and nausea. Paramedics administered
    aspirin and fentanyl en route. Background of hypertension, peptic ulceration in the 1990s, bilateral knee arthroscopies and mild hearing impairment.
    He appears grey. Pulse 58, pressure 104/66, equal in both arms. Xanthelasma are noted. Heart sounds are quiet. Femoral pulses are synchronous.
    The tracing shows inferior ST elevation with reciprocal changes.
SLE:
  long: >-
    A 27-year-old graduate researcher is referred to rheumatology with five months of migratory arthralgia, fatigue and a facial eruption after a sailing
    holiday. She has noticed thinning hair and painless mouth ulcers. She previously took minocycline for acne. She is vegetarian and keeps a parrot.
    There is malar erythema, livedo over the thighs, and synovitis of the metacarpophalangeal joints without nodules or deformity. Nailfold capillaries
    are normal. The sedimentation rate is 64.
Bronchospasm / acute asthma exacerbation:
  long: >-
    A 15-year-old is sent from the school infirmary with wheeze and chest tightness after a chemistry practical. He has asthma but admits that he rarely
    takes his fluticasone, and the technique he demonstrates is poor. He has attention deficit disorder and fractured a clavicle skateboarding last year.
    The household has two guinea pigs. He is sitting upright, speaking in phrases. Respirations 28, saturation 94%. Polyphonic wheeze is heard throughout.
    There is flexural lichenification.
