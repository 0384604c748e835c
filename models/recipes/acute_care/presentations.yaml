# How each condition usually presents, from general medical knowledge. Model-written: the figures
# are estimates, measured on no patients and reviewed by no clinician.
#
# `findings` lists lexicon concepts by the share of patients who have them; `family/` marks a
# relative's illness. `age` is the least, commonest and greatest.
anyone:
  0.08: fatigue
  0.04: headache nausea malaise cough dizziness appetite_loss
  0.02: |
    fever dyspnea sweating abdominal_pain back_pain anxiety asthma allergies sudden_onset
    worse_at_night tachycardia recent_viral_infection travel nsaid_use sick_contact
children:
  0.7: vaccinated
  0.15: daycare sick_contact
adults:
  0.15: smoking
  0.07: obesity caffeine
  0.04: heavy_drinking depression reflux_disease endocrine_disease hormone_use regular_exercise
  0.02: migraine anxiety_disorder familial_heart_disease
over_45:
  0.3: hypertension
  0.15: diabetes high_cholesterol former_smoking hypertension_medicine
  0.07: coronary_disease cholesterol_medicine diabetes_medicine
  0.03: copd kidney_failure stroke active_cancer calcium_channel_blocker_use anticoagulant_use
conditions:
  Spontaneous pneumothorax:
    age: [14, 22, 75]
    female: 0.2
    findings:
      0.9: chest_pain dyspnea sudden_pain sudden_onset reduced_breath_sounds
      0.75: pleuritic_pain sharp_pain
      0.6: hyperresonance smoking
      0.45: tall_thin_build tachycardia tachypnea severe_pain
      0.3: hypoxia stabbing_pain chest_pain_at_rest
      0.15: |
        cough copd pneumothorax radiation_to_shoulder rib_pain chest_tightness upper_back_pain
        anxiety
      0.08: |
        asthma family/pneumothorax hypotension subcutaneous_air underweight shoulder_pain
        radiation_to_back
  Cluster headache:
    age: [18, 33, 65]
    female: 0.25
    findings:
      0.9: headache eye_pain severe_pain watery_eyes
      0.7: attacks_in_clusters recurrent_episodes red_eye restlessness
      0.55: stabbing_pain nasal_congestion runny_nose worse_at_night temple_pain smoking
      0.4: sudden_pain ptosis sharp_pain
      0.2: heavy_drinking sweating burning_pain facial_pain frontal_pain
      0.1: |
        nausea flushing facial_swelling throbbing_pain family/cluster_headache vasodilator_use
        tooth_pain
  Boerhaave:
    age: [25, 55, 85]
    female: 0.2
    findings:
      0.9: repeated_vomiting chest_pain severe_pain
      0.7: sudden_pain heavy_drinking sudden_onset
      0.55: subcutaneous_air dyspnea tachycardia epigastric_pain
      0.4: radiation_to_back tearing_pain fever tachypnea
      0.25: |
        hematemesis painful_swallowing hypotension sweating sharp_pain pleuritic_pain
        reduced_breath_sounds worse_after_eating
      0.15: dysphagia neck_pain radiation_to_shoulder upper_back_pain malaise hoarseness
  Spontaneous rib fracture:
    age: [30, 68, 92]
    female: 0.65
    findings:
      0.9: rib_pain
      0.8: pleuritic_pain pain_on_movement sharp_pain cough
      0.65: sudden_pain pinpoint_pain coughing_fits
      0.45: osteoporosis severe_pain worse_on_straining rib_fracture_sign
      0.25: dyspnea corticosteroid_use copd stabbing_pain sudden_onset recent_cold
      0.12: |
        metastatic_cancer heavy_drinking upper_back_pain sneezing asthma unusual_bleeding
        chronic_cough
  GERD:
    age: [16, 45, 85]
    female: 0.5
    findings:
      0.9: heartburn
      0.7: worse_after_eating burning_pain
      0.55: worse_lying_down chest_pain
      0.4: epigastric_pain worse_at_night obesity
      0.25: dry_cough reflux_disease recurrent_episodes caffeine smoking gradual_pain
      0.15: |
        hoarseness nausea bloating dysphagia sore_throat hiatal_hernia chronic_cough reflux_medicine
        heavy_drinking
      0.07: pregnancy asthma nsaid_use choking vomiting
  HIV (initial infection):
    age: [16, 27, 60]
    female: 0.25
    findings:
      0.85: fever unprotected_sex
      0.65: lymphadenopathy sore_throat fatigue rash
      0.5: myalgia malaise headache
      0.35: |
        night_sweats mouth_ulcers diarrhea weight_loss trunk_rash red_rash hiv_tests
        flu_like_illness
      0.2: |
        injection_drug_use joint_pain nausea hiv_positive_partner sexually_transmitted_infection
        red_throat appetite_loss low_blood_counts
      0.1: genital_sores chills prostration
  Anemia:
    age: [10, 35, 90]
    female: 0.75
    findings:
      0.9: fatigue
      0.75: pallor
      0.55: dizziness exertional_dyspnea anemia
      0.35: heavy_periods palpitations tachycardia iron_deficiency_signs
      0.25: headache poor_diet presyncope prostration melena
      0.12: blood_in_stool nsaid_use pregnancy hair_loss anticoagulant_use malaise kidney_failure
      0.06: |
        syncope family/anemia numb_feet weight_loss appetite_loss unusual_bleeding irritability
        chest_pain
  Viral pharyngitis:
    age: [3, 18, 60]
    female: 0.5
    findings:
      0.97: sore_throat
      0.7: red_throat
      0.55: painful_swallowing fever
      0.4: cough runny_nose sick_contact lymphadenopathy
      0.25: headache malaise fatigue mild_pain nasal_congestion
      0.15: hoarseness myalgia dysphagia red_eye sneezing burning_pain daycare
      0.06: mouth_ulcers chills appetite_loss ear_pain
  Inguinal hernia:
    age: [1, 55, 88]
    female: 0.1
    findings:
      0.93: groin_lump
      0.75: worse_on_straining groin_pain
      0.35: dull_pain pressing_pain gradual_pain mild_pain
      0.2: |
        testicular_pain construction_work abdominal_pain chronic_cough obesity worse_on_exertion
        recurrent_episodes
      0.1: |
        bloating nausea vomiting burning_pain premature_birth passing_stool_or_gas severe_pain
        pain_on_movement
  Myasthenia gravis:
    age: [15, 33, 85]
    female: 0.6
    findings:
      0.85: ptosis fatigable_weakness
      0.75: double_vision
      0.5: weakness fatigue
      0.35: dysphagia slurred_speech jaw_weakness bilateral_weakness myasthenia_tests
      0.2: facial_weakness dyspnea worse_on_exertion
      0.08: |
        hoarseness endocrine_disease family/myasthenia_gravis worse_at_night recurrent_episodes
        choking
  Whooping cough:
    age: [0, 4, 50]
    female: 0.5
    findings:
      0.93: coughing_fits
      0.7: whoop vomiting_after_cough
      0.45: worse_at_night recent_cold chronic_cough
      0.3: runny_nose pertussis_contact dry_cough hypoxia
      0.2: fever sick_contact sleep_pauses fatigue daycare
      0.1: |
        dyspnea flushing red_eye unusual_bleeding sneezing choking poor_feeding stridor
        raised_white_count rib_pain
  Anaphylaxis:
    age: [1, 22, 75]
    female: 0.5
    findings:
      0.85: allergen_exposure hives dyspnea
      0.7: facial_swelling sudden_onset
      0.55: wheezing choking hypotension tachycardia
      0.4: dizziness trunk_rash food_allergy
      0.25: |
        stridor flushing vomiting nausea abdominal_pain presyncope chest_tightness hoarseness
        allergies hypoxia
      0.12: |
        syncope dysphagia diarrhea cramping_pain asthma palpitations fear_of_dying anxiety
        itchy_nose tachypnea
  Epiglottitis:
    age: [1, 5, 70]
    female: 0.4
    findings:
      0.85: sore_throat fever drooling
      0.7: dysphagia stridor hoarseness
      0.6: dyspnea relief_leaning_forward painful_swallowing severe_pain swollen_epiglottis
      0.35: malaise tachycardia tachypnea sudden_onset anxiety restlessness
      0.2: neck_pain retractions diabetes lymphadenopathy hypoxia choking irritability
      0.08: cough poor_feeding
  Guillain-Barré syndrome:
    age: [8, 40, 82]
    female: 0.4
    findings:
      0.95: bilateral_weakness
      0.8: numb_feet areflexia
      0.7: recent_viral_infection
      0.4: numb_hands_and_mouth
      0.3: dyspnea facial_weakness csf_protein recent_cold
      0.2: back_pain leg_pain diarrhea dysphagia fatigue
      0.1: facial_droop slurred_speech double_vision myalgia tachycardia
  Acute laryngitis:
    age: [10, 35, 75]
    female: 0.55
    findings:
      0.98: hoarseness
      0.6: sore_throat cough
      0.5: recent_cold voice_overuse dry_cough
      0.25: runny_nose mild_pain fever
      0.15: painful_swallowing smoking nasal_congestion red_throat malaise sick_contact
      0.06: reflux_disease lymphadenopathy burning_pain
  Croup:
    age: [0, 2, 5]
    female: 0.4
    findings:
      0.95: barking_cough
      0.75: stridor
      0.65: hoarseness fever worse_at_night
      0.5: runny_nose
      0.35: dyspnea retractions recent_cold
      0.25: steeple_sign daycare nasal_congestion irritability tachypnea
      0.1: sick_contact croup sore_throat poor_feeding sudden_onset
  PSVT:
    age: [12, 30, 75]
    female: 0.65
    findings:
      0.97: palpitations
      0.8: sudden_onset
      0.55: rapid_regular_tachycardia regular_palpitations dizziness recurrent_episodes
      0.4: dyspnea caffeine tachycardia
      0.25: anxiety chest_tightness presyncope energy_drinks chest_pain
      0.12: sweating stimulant_use decongestant_use syncope fatigue
      0.05: heart_defect nausea hypotension
  Atrial fibrillation:
    age: [40, 73, 95]
    female: 0.45
    findings:
      0.88: irregular_heartbeat
      0.8: palpitations
      0.55: hypertension fatigue tachycardia
      0.45: dyspnea dizziness
      0.3: exertional_dyspnea
      0.2: |
        heavy_drinking coronary_disease valve_disease recurrent_episodes heart_failure sudden_onset
        chest_pain obesity
      0.1: |
        hyperthyroidism sleep_apnea presyncope stroke chest_tightness anticoagulant_use caffeine
        anxiety
      0.05: syncope leg_swelling
  Bronchiectasis:
    age: [10, 58, 88]
    female: 0.6
    findings:
      0.92: purulent_sputum chronic_cough
      0.65: pneumonia
      0.5: dyspnea hemoptysis crackles
      0.35: dilated_airways clubbing wheezing fatigue rhonchi
      0.2: cystic_fibrosis chronic_sinusitis exertional_dyspnea recurrent_episodes
      0.12: fever weight_loss rheumatoid_arthritis immunosuppression copd chest_pain asthma
  Allergic sinusitis:
    age: [5, 23, 65]
    female: 0.5
    findings:
      0.85: sneezing runny_nose allergies
      0.7: itchy_eyes nasal_congestion itchy_nose
      0.55: watery_eyes
      0.3: sneezing_fits postnasal_drip red_eye asthma family/allergies
      0.2: facial_pain cough recurrent_episodes
      0.1: headache fatigue smell_loss chronic_sinusitis family/asthma allergen_exposure sore_throat
  Chagas:
    age: [4, 30, 70]
    female: 0.5
    findings:
      0.7: fever travel_south_america
      0.55: kissing_bug facial_swelling malaise fatigue
      0.4: lymphadenopathy rural_home
      0.3: travel_central_america headache myalgia
      0.2: appetite_loss nausea diarrhea rash dyspnea palpitations dysphagia heart_strain_signs
      0.1: leg_swelling red_eye abdominal_pain vomiting weight_loss syncope farm_work
  Scombroid food poisoning:
    age: [10, 38, 75]
    female: 0.5
    findings:
      0.95: dark_fish_meal flushing
      0.65: headache
      0.5: palpitations red_rash sudden_onset
      0.4: nausea diarrhea trunk_rash tachycardia
      0.3: |
        dizziness abdominal_pain cramping_pain sweating throbbing_pain itchy_skin facial_rash
        sick_contact
      0.15: hives vomiting numb_hands_and_mouth wheezing dyspnea burning_pain
  Myocarditis:
    age: [5, 26, 60]
    female: 0.3
    findings:
      0.8: recent_viral_infection dyspnea chest_pain
      0.65: fatigue tachycardia raised_troponin
      0.45: palpitations heart_strain_signs exertional_dyspnea
      0.35: fever recent_cold
      0.25: myalgia malaise orthopnea leg_swelling sharp_pain crackles flu_like_illness
      0.12: |
        dizziness syncope pleuritic_pain dyspnea_on_minimal_effort st_elevation st_depression
        chest_tightness irregular_heartbeat hypotension pressing_pain
  Larygospasm:
    age: [3, 45, 80]
    female: 0.55
    findings:
      0.85: brief_suffocation sudden_onset
      0.8: stridor dyspnea choking
      0.4: reflux_disease recurrent_episodes
      0.3: nocturnal_dyspnea worse_at_night anxiety cough after_anesthesia
      0.2: hoarseness heartburn fear_of_dying hypoxia slurred_speech recent_cold
      0.1: asthma recent_surgery coughing_fits retractions worse_after_eating
  Acute dystonic reactions:
    age: [8, 24, 55]
    female: 0.4
    findings:
      0.9: muscle_spasms
      0.75: neck_spasm
      0.65: antipsychotic_use
      0.5: eye_deviation sudden_onset
      0.4: injected_antiemetic trismus tongue_protrusion
      0.3: slurred_speech neck_pain anxiety
      0.12: dysphagia drooling restlessness nausea vomiting psychiatric_illness jaw_pain
      0.06: stimulant_use dyspnea migraine stridor
  Localized edema:
    age: [25, 62, 92]
    female: 0.6
    findings:
      0.85: leg_swelling
      0.3: calcium_channel_blocker_use leg_pain weight_gain hypertension obesity
      0.2: pressing_pain immobility lymph_node_surgery arm_swelling foot_pain mild_pain
      0.12: |
        heart_failure nsaid_use corticosteroid_use cirrhosis nephrotic_syndrome deep_vein_thrombosis
        calf_swelling poor_circulation kidney_failure
      0.06: pregnancy facial_swelling endocrine_disease active_cancer worse_at_night
  SLE:
    age: [13, 28, 60]
    female: 0.9
    findings:
      0.9: joint_pain
      0.8: fatigue malar_rash
      0.55: photosensitivity lupus_antibodies
      0.45: mouth_ulcers fever
      0.3: hair_loss pleuritic_pain low_blood_counts
      0.2: raynaud weight_loss nephrotic_syndrome anemia myalgia malaise gradual_pain
      0.12: dyspnea lymphadenopathy leg_swelling arm_swelling pericarditis pallor hypertension
      0.05: seizure headache
  Tuberculosis:
    age: [12, 38, 85]
    female: 0.35
    findings:
      0.85: chronic_cough
      0.75: night_sweats weight_loss fever
      0.6: hemoptysis productive_cough
      0.45: fatigue lung_cavity
      0.3: appetite_loss travel_asia dyspnea crowded_home tuberculosis_contact
      0.2: hiv chest_pain malaise crackles lymphadenopathy chills
      0.1: |
        travel_southeast_asia travel_southern_africa injection_drug_use heavy_drinking
        immunosuppression underweight wasting pleuritic_pain corticosteroid_use
      0.04: travel_central_america travel_south_america travel_west_africa travel_europe
  Unstable angina:
    age: [38, 66, 92]
    female: 0.35
    findings:
      0.97: chest_pain
      0.8: pressing_pain chest_pain_at_rest crescendo_symptoms
      0.5: hypertension chest_tightness pain_at_rest
      0.4: worse_on_exertion coronary_disease radiation_to_arm high_cholesterol recurrent_episodes
      0.35: dyspnea diabetes smoking radiation_to_jaw st_depression vasodilator_use
      0.25: sweating worse_at_night
      0.15: nausea familial_heart_disease severe_pain radiation_to_shoulder obesity
      0.06: epigastric_pain dizziness jaw_pain arm_pain
  Stable angina:
    age: [38, 62, 88]
    female: 0.35
    findings:
      0.97: worse_on_exertion chest_pain
      0.8: pressing_pain
      0.6: hypertension chest_tightness high_cholesterol
      0.45: recurrent_episodes radiation_to_arm exertional_dyspnea coronary_disease
      0.35: diabetes smoking vasodilator_use radiation_to_jaw gradual_pain
      0.25: positive_stress_test former_smoking obesity familial_heart_disease
      0.15: fatigue radiation_to_shoulder moderate_pain mild_pain dull_pain
      0.06: worse_after_eating poor_circulation epigastric_pain jaw_pain arm_pain
  Ebola:
    age: [8, 34, 65]
    female: 0.5
    findings:
      0.95: fever travel_west_africa
      0.8: ebola_contact
      0.65: diarrhea vomiting myalgia headache fatigue
      0.55: unusual_bleeding
      0.35: abdominal_pain prostration red_eye sore_throat appetite_loss hypotension
      0.2: |
        blood_in_stool hematemesis rash confusion joint_pain chills low_blood_counts sick_contact
        malaise melena
      0.1: cough dyspnea
  Acute otitis media:
    age: [0, 2, 30]
    female: 0.48
    findings:
      0.95: ear_pain
      0.75: abnormal_eardrum fever
      0.55: irritability recent_cold
      0.4: runny_nose worse_at_night
      0.3: reduced_hearing daycare cough poor_feeding
      0.15: |
        nasal_congestion ear_infection_treatment worse_lying_down throbbing_pain secondhand_smoke
        severe_pain
      0.08: vomiting headache sharp_pain sore_throat
  Panic attack:
    age: [14, 25, 55]
    female: 0.68
    findings:
      0.85: palpitations sudden_onset
      0.75: anxiety fear_of_dying dyspnea
      0.55: sweating tremor dizziness numb_hands_and_mouth recurrent_episodes chest_tightness
      0.4: chest_pain tachypnea tachycardia anxiety_disorder
      0.3: derealization choking
      0.2: nausea presyncope depression
      0.1: |
        chills flushing caffeine family/psychiatric_illness sudden_pain abdominal_pain
        chest_pain_at_rest
  Bronchospasm / acute asthma exacerbation:
    age: [3, 15, 65]
    female: 0.5
    findings:
      0.95: wheezing dyspnea
      0.8: asthma cough
      0.65: chest_tightness bronchodilator_use
      0.45: worse_at_night allergies tachypnea dry_cough
      0.3: recent_cold retractions hyperinflation tachycardia hypoxia
      0.15: |
        asthma_attacks family/asthma exertional_dyspnea recurrent_episodes slurred_speech
        sudden_onset runny_nose
      0.08: |
        asthma_admission secondhand_smoke nocturnal_dyspnea relief_leaning_forward
        reduced_breath_sounds allergen_exposure anxiety
  Bronchitis:
    age: [8, 40, 80]
    female: 0.52
    findings:
      0.99: cough
      0.75: productive_cough
      0.55: recent_cold
      0.4: purulent_sputum rhonchi wheezing chest_pain
      0.3: chronic_cough fever smoking fatigue sore_throat airway_pain
      0.2: dyspnea burning_pain worse_at_night runny_nose malaise chest_tightness coughing_fits
      0.1: myalgia headache mild_pain nasal_congestion sick_contact hoarseness
      0.04: hemoptysis
  Acute COPD exacerbation / infection:
    age: [48, 69, 90]
    female: 0.45
    findings:
      0.97: dyspnea
      0.85: copd purulent_sputum
      0.75: wheezing
      0.55: smoking hypoxia hyperinflation
      0.4: former_smoking bronchodilator_use tachypnea
      0.3: |
        recent_cold chronic_cough copd_flares retractions reduced_breath_sounds exertional_dyspnea
        dyspnea_on_minimal_effort
      0.2: severe_copd fever chest_tightness rhonchi fatigue tachycardia
      0.07: confusion leg_swelling relief_leaning_forward
  Pulmonary embolism:
    age: [18, 55, 90]
    female: 0.55
    findings:
      0.92: dyspnea
      0.7: pleuritic_pain tachycardia sudden_onset
      0.55: hypoxia sharp_pain tachypnea sudden_pain
      0.45: immobility calf_swelling
      0.35: recent_surgery clot_signs calf_pain
      0.25: hemoptysis hormone_use cough leg_swelling
      0.15: |
        active_cancer syncope deep_vein_thrombosis dizziness palpitations anxiety fever
        stabbing_pain obesity
      0.07: pregnancy hypotension sweating travel leg_pain heart_strain_signs
  URTI:
    age: [1, 22, 70]
    female: 0.5
    findings:
      0.85: runny_nose nasal_congestion
      0.7: cough sore_throat
      0.6: sneezing
      0.35: fever headache sick_contact malaise mild_pain
      0.25: fatigue red_throat dry_cough
      0.15: myalgia watery_eyes postnasal_drip productive_cough daycare
      0.07: hoarseness lymphadenopathy purulent_nasal_discharge chills facial_pain smell_loss
  Influenza:
    age: [3, 32, 85]
    female: 0.5
    findings:
      0.95: fever
      0.85: myalgia cough
      0.7: chills headache fatigue
      0.55: sudden_onset dry_cough sore_throat prostration malaise
      0.4: sick_contact runny_nose
      0.25: flu_like_illness sweating appetite_loss nasal_congestion
      0.12: nausea joint_pain tachycardia red_throat eye_pain
      0.06: vomiting diarrhea dyspnea flushing
  Pneumonia:
    age: [1, 62, 95]
    female: 0.48
    findings:
      0.95: cough
      0.88: fever
      0.7: purulent_sputum dyspnea crackles
      0.55: consolidation chills
      0.45: pleuritic_pain tachypnea tachycardia hypoxia fatigue
      0.3: raised_white_count malaise sharp_pain reduced_breath_sounds
      0.15: hemoptysis confusion sweating appetite_loss recent_cold myalgia copd
      0.07: immunosuppression heavy_drinking pneumonia wheezing nausea rhonchi stroke
  Acute rhinosinusitis:
    age: [6, 34, 72]
    female: 0.58
    findings:
      0.92: facial_pain
      0.85: purulent_nasal_discharge nasal_congestion
      0.6: recent_cold
      0.45: fever headache smell_loss
      0.3: tooth_pain frontal_pain postnasal_drip cough
      0.15: fatigue eye_pain allergies asthma throbbing_pain ear_pain malaise
      0.06: sore_throat deviated_septum nasal_polyps moderate_pain
  Chronic rhinosinusitis:
    age: [15, 44, 75]
    female: 0.5
    findings:
      0.9: chronic_sinusitis nasal_congestion
      0.7: smell_loss facial_pain
      0.6: postnasal_drip
      0.5: purulent_nasal_discharge gradual_pain
      0.3: nasal_polyps headache fatigue dull_pain
      0.25: allergies asthma
      0.2: cough deviated_septum frontal_pain mild_pain chronic_cough
      0.06: tooth_pain ear_pain
  Bronchiolitis:
    age: [0, 0.4, 1.9]
    female: 0.42
    findings:
      0.92: cough wheezing
      0.8: runny_nose dyspnea
      0.7: poor_feeding tachypnea retractions
      0.6: fever
      0.4: crackles nasal_congestion
      0.25: daycare sick_contact irritability hypoxia recent_cold
      0.15: premature_birth sleep_pauses secondhand_smoke
      0.06: maternal_asthma vomiting_after_cough crowded_home
  Pulmonary neoplasm:
    age: [45, 68, 90]
    female: 0.42
    findings:
      0.8: chronic_cough weight_loss
      0.7: smoking
      0.6: hemoptysis lung_mass
      0.5: dyspnea fatigue
      0.35: former_smoking appetite_loss chest_pain
      0.2: hoarseness clubbing copd gradual_pain dull_pain exertional_dyspnea
      0.1: |
        wheezing lymphadenopathy pneumonia family/lung_cancer night_sweats wasting
        reduced_breath_sounds shoulder_pain
      0.05: back_pain facial_swelling ptosis construction_work mining_work
  Possible NSTEMI / STEMI:
    age: [35, 64, 92]
    female: 0.33
    findings:
      0.93: chest_pain
      0.8: pressing_pain
      0.65: sweating radiation_to_arm severe_pain
      0.55: dyspnea hypertension sudden_pain raised_troponin chest_pain_at_rest
      0.45: |
        nausea st_elevation radiation_to_jaw smoking high_cholesterol chest_tightness sudden_onset
      0.35: diabetes
      0.2: |
        vomiting coronary_disease familial_heart_disease radiation_to_shoulder st_depression pallor
        tachycardia dizziness anxiety obesity worse_on_exertion
      0.1: epigastric_pain fear_of_dying arm_pain jaw_pain radiation_to_back hypotension heartburn
      0.05: syncope palpitations stimulant_use numbness
  Sarcoidosis:
    age: [20, 35, 65]
    female: 0.62
    findings:
      0.75: hilar_adenopathy dry_cough
      0.65: dyspnea fatigue
      0.5: erythema_nodosum granulomas joint_pain chronic_cough
      0.35: red_eye exertional_dyspnea
      0.25: fever weight_loss lymphadenopathy
      0.15: night_sweats chest_pain eye_pain rash foot_pain malaise leg_swelling
      0.05: facial_droop facial_rash
  Pancreatic neoplasm:
    age: [45, 68, 90]
    female: 0.46
    findings:
      0.92: weight_loss
      0.75: jaundice
      0.65: epigastric_pain pale_stools_dark_urine appetite_loss
      0.5: radiation_to_back biliary_obstruction
      0.4: fatigue smoking diabetes
      0.3: itchy_skin dull_pain gradual_pain nausea
      0.15: back_pain heavy_drinking chronic_pancreatitis diarrhea wasting abdominal_pain
      0.08: |
        family/pancreatic_cancer worse_after_eating vomiting depression bloating worse_at_night
        worse_lying_down
  Acute pulmonary edema:
    age: [45, 74, 95]
    female: 0.45
    findings:
      0.99: dyspnea
      0.8: orthopnea crackles
      0.65: heart_failure leg_swelling heart_strain_signs hypoxia hypertension
      0.5: nocturnal_dyspnea frothy_sputum tachypnea pulmonary_edema
      0.4: coronary_disease sudden_onset tachycardia cough
      0.3: |
        sweating diuretic_use weight_gain dyspnea_on_minimal_effort exertional_dyspnea
        worse_at_night
      0.15: wheezing anxiety chest_tightness kidney_failure fatigue valve_disease choking
      0.08: dialysis chest_pain
  Pericarditis:
    age: [14, 32, 72]
    female: 0.33
    findings:
      0.98: chest_pain
      0.85: sharp_pain pleuritic_pain relief_leaning_forward
      0.75: worse_lying_down
      0.6: recent_viral_infection friction_rub
      0.4: fever st_elevation
      0.3: dyspnea radiation_to_shoulder recent_cold stabbing_pain tachycardia
      0.15: sudden_pain fatigue palpitations radiation_to_back malaise myalgia radiation_to_jaw
      0.08: pericarditis kidney_failure cough raised_troponin worse_on_straining
