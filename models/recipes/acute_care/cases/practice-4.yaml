# Model-written practice cases: one in a learner's English and one note of a telephone call.
Spontaneous pneumothorax:
  learner: I am 22 years boy, very thin. Today morning suddenly pain came in right side chest like knife and breathing is difficult from that time. No fever no cough.
  call: Caller says that he was stretching when something popped high in his left chest. Now he cannot take a proper breath and it catches each time he tries. Had the same on the other side two years ago and needed a tube.
Cluster headache:
  learner: Since two weeks every night same hour I have very strong pain in one eye and half of head. Water is coming from that eye and nose is closed. After one hour it finish.
  call: Caller gets "suicide headaches" for a month or so each autumn. Always the right side, boring in behind the eyeball. The eye weeps and the lid sags, and he cannot lie still.
Boerhaave:
  learner: I drink too much and make vomit many time very strong. After that very big pain in chest and upper stomach and I cannot breath good.
  call: Wife reports he was retching violently after a barbecue and then doubled over with pain behind the breastbone going into his back. He is sweaty and his voice sounds odd.
Spontaneous rib fracture:
  learner: I have strong cough three weeks. Yesterday when coughing I feel crack in left ribs. Now too much pain there when touching or turning.
  call: Caller, 79, on steroids, sneezed and felt something give in her ribcage. She is holding a cushion against it to cough, and taking shallow breaths because of the pain.
GERD:
  learner: After eating I have fire in chest and sour water is coming to my mouth. More in night when I sleep.
  call: Caller is 30 weeks pregnant and has a burning from the pit of the stomach up to the throat whenever she bends or lies flat. Chalky tablets help for an hour.
HIV (initial infection):
  learner: Three week before I had sex with no condom. Now I have fever, throat pain, body pain, red spots on body and balls in my neck.
  call: Caller shared a needle last month. For a week he has had high temperatures, drenching sweats, loose motions, a sore mouth and swellings in his armpits.
Anemia:
  learner: I am feeling weakness and tiredness all the time, head is turning when I stand, and my face is white. My monthly bleeding is too much.
  call: Caller has no get-up-and-go, is short of puff on hills and has a thumping in her ears. Friends have commented on her colour. She was turned away from giving blood.
Viral pharyngitis:
  learner: Two days pain in throat, it is paining when I eat or drink. Little fever. Throat is red inside.
  call: Caller has had a painful throat since the weekend and winces on swallowing but is managing fluids. Slightly warm. Her flatmate has the same.
Inguinal hernia:
  learner: There is one ball coming out between my stomach and leg on right side when I lift heavy thing. When I sleep it go inside.
  call: Caller felt a pull at the gym and now has a golf ball low down on the left, just above the scrotum. It can be eased back with his fingers. Opening bowels normally.
Myasthenia gravis:
  learner: In evening my eyelids are falling and I see two of things. In morning I am good. Also chewing is making me tired.
  call: Caller says that her speech becomes slurred after talking for a while and liquids come down her nose. Her eyelids keep closing when she drives home. All better after a lie down.
Whooping cough:
  learner: My child is coughing 3 weeks, many cough together without stop, face become red, then he make loud sound to take air and vomit. He has no vaccines.
  call: Caller has had bouts of coughing for a month that leave him retching and gasping, mostly at night. There was pertussis at his daughter's school.
Anaphylaxis:
  learner: I eat prawns and after ten minutes all body is itching with red marks, lips become big and throat is tight.
  call: Caller's friend was stung and is now covered in a nettle rash, finding it hard to breathe, and floppy. They cannot find her adrenaline pen.
Epiglottitis:
  learner: My son 3 years has very high fever from today, he cannot swallow, saliva is falling from mouth, and breathing has noise. He only want to sit.
  call: Caller can hardly be understood, as if he has a hot potato in his mouth. Throat agony since the morning, spitting into a cup, feverish, and beginning to struggle for breath.
Guillain-Barré syndrome:
  learner: First my feet were like ants walking, now both legs have no power and it is coming up. Two weeks before I had loose motion.
  call: Caller had a chest infection a fortnight ago. Since Monday his legs have been getting weaker, he cannot get off the toilet unaided, and his hands and feet are tingling.
Acute laryngitis:
  learner: My voice is not coming since three days after cold. Little pain in throat and dry cough.
  call: Caller is whispering. She performed two shows with a cold and woke with nothing but a croak. No trouble breathing or swallowing.
Croup:
  learner: My baby 2 years has cough like dog in the night and rough sound when taking breath. Small fever.
  call: Mother reports that her three-year-old woke with a barking noise and a hoarse cry. A rasping intake of breath can be heard down the line.
PSVT:
  learner: Suddenly my heart is beating very very fast, maybe 200, for 15 minutes then suddenly normal. It happen before also.
  call: Caller, 25, has a pulse too quick to count that began like a switch after a double espresso. Steady rhythm, a bit faint. Usually ends if she puts her face in cold water.
Atrial fibrillation:
  learner: I am 74. My heart beat is not regular, sometime fast sometime slow, and I get tired and breathless on walking. I have pressure problem.
  call: Caller, 80, says her pulse is jumping about and missing beats since yesterday. Mildly lightheaded. She has a leaky valve and an overactive thyroid.
Bronchiectasis:
  learner: From many years I have cough with too much yellow sputum every day, one cup. Many times lung infection. Sometimes blood.
  call: Caller has cystic fibrosis and clears her chest twice daily. She brings up more green sputum than usual and has had three courses of antibiotics since summer.
Allergic sinusitis:
  learner: When there is dust or flowers I am sneezing too much, water from nose, and eyes and nose are itching.
  call: Caller has been streaming since the grass was cut. Puffy, itchy eyes, a tickle in the roof of the mouth and endless sneezes. Otherwise well.
Chagas:
  learner: I come from village in Bolivia. One insect bite me near the eye, now eye is swollen and I have fever and tired since two weeks.
  call: Caller is home from a gap year in Paraguay and Ecuador with a lingering temperature, swollen glands, poor appetite and a puffy eyelid.
Scombroid food poisoning:
  learner: After eating fish in restaurant my face became red and hot, headache, heart fast and loose motion. My friend also same.
  call: Caller ate a tin of sardines that had been left open. Within the hour she was glowing red with a pounding head, tingling mouth and nausea.
Myocarditis:
  learner: I am 26. Last week I had viral fever. Now pain in chest, heart is fast and I have breathing problem when I walk little.
  call: Caller, 18, is getting over flu but has an ache in the chest, flutters, and has to sleep propped up. He nearly fainted at training.
Larygospasm:
  learner: Suddenly my throat is locking and air is not going inside for some seconds, with loud sound. Then it open and I am fine.
  call: Caller choked on a crumb and then his windpipe seemed to snap shut. He made a crowing noise and could not talk for half a minute. Back to normal now.
Acute dystonic reactions:
  learner: Doctor gave injection for vomiting. After one hour my neck turned to side by itself and tongue is coming out, I cannot control.
  call: Caller began haloperidol on Tuesday. His jaw is pulling to one side, his back is arching and he cannot stop looking up.
Localized edema:
  learner: My both feet and legs have swelling since one month. When I press, hole is staying. No breathing problem.
  call: Caller cannot get her shoes on by the afternoon. Both ankles are puffed up and she has put on 3 kg since starting steroids. Not breathless.
SLE:
  learner: I am 24 years girl. Pain in many joints, hair falling, wounds in mouth and red color on both cheeks after sun.
  call: Caller, 30, has had flitting joint pains and exhaustion for months, with a butterfly-shaped mark over her face and sharp pains on breathing.
Tuberculosis:
  learner: Cough since two months with blood sometimes. Fever in evening, sweating in night and my weight is reducing. I am from India.
  call: Hostel worker rings about a resident with HIV who has been coughing for weeks, is wasting away and soaks his bed at night.
Unstable angina:
  learner: Before, chest pain was only with walking. Now from three days it is coming also in sitting and more strong. I have sugar and pressure.
  call: Caller has two stents. His usual chest tightness has come on four times since yesterday, once in bed, and the spray takes longer to work.
Stable angina:
  learner: When I walk fast or go up stairs I have heaviness in chest. When I take rest it go in 5 minutes. Same since one year. Age 62.
  call: Caller, 67, gets a band round the chest at the same point on the hill each day. He pauses at a shop window and it wears off.
Ebola:
  learner: I came from Guinea last week, my brother died there with bleeding. Now I have high fever, vomiting, loose motion and blood from nose.
  call: Aid worker back from an outbreak zone in the DRC has a fever of 40, aching limbs, diarrhoea and unexplained bruises.
Acute otitis media:
  learner: My daughter 4 years is crying with pain in ear from last night, and fever. Before she had cold.
  call: Father says that the baby is hot, off her feeds and keeps batting at her right ear. Snotty all week.
Panic attack:
  learner: Suddenly I feel big fear, heart fast, hands shaking, no air, and I think I will die. After 15 minutes okay. I have much tension in job.
  call: Caller is tearful and overbreathing. Her fingers have gone tingly and stiff, her chest is tight and she feels she is not in her body. It has happened before at stressful times.
Bronchospasm / acute asthma exacerbation:
  learner: I have asthma from childhood. Since night chest is tight with whistle sound and my pump is not helping.
  call: Caller's teenager is wheezy and can only speak a few words at a time after cross-country. Ten puffs of the reliever made little difference.
Bronchitis:
  learner: Cough since 10 days with some yellow mucus and burning in chest when coughing. Fever is not there. It started with cold.
  call: Caller has had a loose cough for a fortnight that keeps her awake, with a little phlegm. She is not breathless or feverish.
Acute COPD exacerbation / infection:
  learner: I am 71, smoking 50 years, doctor said lungs are damaged. Three days more breathing problem and more sputum, green color.
  call: Caller is on oxygen at home for his chest. He is tighter and wheezier than normal and his spit has thickened and darkened.
Pulmonary embolism:
  learner: After long flight my left leg is swollen and paining. Today suddenly breathing problem and chest pain when taking breath.
  call: Caller has had her leg in plaster for three weeks. She became breathless at breakfast, has a stitch that will not go and has coughed a spot of blood.
URTI:
  learner: I have cold, nose is running, sneezing, little cough and throat pain since two days.
  call: Caller is sniffing and sneezing with a thick head and a tickly throat. Eating and drinking as usual.
Influenza:
  learner: From yesterday high fever with shivering, full body pain, headache and dry cough. I cannot get up.
  call: Caller was fine at lunch and in bed by four, shivering and aching in every limb, with a temperature of 39.5 and a cough. Half the office is off.
Pneumonia:
  learner: Five days high fever and cough with thick yellow sputum, pain in one side of chest and breathing is fast.
  call: Care home reports that a resident of 88 is chesty, hot and drowsy, with green sputum and oxygen levels of 89.
Acute rhinosinusitis:
  learner: After cold, I have pain in forehead and under eyes, more when I bend. From nose thick green is coming. Ten days.
  call: Caller has a week of one-sided face ache and toothache with a blocked nose, foul discharge and a temperature.
Chronic rhinosinusitis:
  learner: My nose is blocked from one year, smell is not coming and always heaviness in face and mucus going in throat.
  call: Caller has had sinus trouble for as long as he can remember, had polyps removed once, and is permanently bunged up.
Bronchiolitis:
  learner: My baby is 5 months. He has cold and cough, breathing is fast with whistle, and he is not taking milk.
  call: Mother of a 9-week-old says he has a wet cough, is sucking in at the ribs and keeps breaking off from feeds.
Pulmonary neoplasm:
  learner: I am 65, smoking from young age. Cough three months, blood is coming in cough, and I became thin.
  call: Caller, 72, an ex-smoker who worked with asbestos, has a nagging cough and shoulder ache and has lost a stone. No fevers.
Possible NSTEMI / STEMI:
  learner: Very heavy pain in center of chest from one hour, going to left hand, too much sweating and vomiting feeling. I am 58.
  call: Caller's father has indigestion-like pain that he says is crushing him, into both arms. He is ashen and clammy.
Sarcoidosis:
  learner: I am 35. Dry cough and breathlessness from months, red painful swellings on my legs, and eyes are red.
  call: Caller, 40, was told that her X-ray showed swollen glands in the chest. She has a dry cough, sore ankles and raised patches on her skin.
Pancreatic neoplasm:
  learner: I am 70. Eyes and skin became yellow, urine is dark, no hunger, weight is going down and pain in stomach going to back.
  call: Caller's husband has faded away over three months, with backache and pain under the ribs after meals. His motions float and he has a yellow tinge.
Acute pulmonary edema:
  learner: I am heart patient. In night I cannot breathe when lying, I must sit. Legs are swollen and white foam is coming with cough.
  call: Caller missed dialysis and is gasping, sitting on the edge of the bed. His chest is bubbling and his legs are swollen to the knee.
Pericarditis:
  learner: Sharp pain in chest since two days, more when I lie and take deep breath, less when I sit and bend in front. Last week I had flu.
  call: Caller, 29, has a stabbing behind the sternum that is unbearable flat but eases if he leans on the table. Mild temperature.
