# Word classes that the English lexicons share.
classes:
  det: the; a; an; my; his; her; their; your; both; both of (my|his|her|their|the); the patient's
  side: left; right; left sided; right sided; bilateral; L; R; lt; rt; both
  pain: pain; =ache; =aches; aching; achiness; soreness; discomfort; painful (sensation|feeling)
  hurts: hurt; =aches; aching; ached; achy; sore; painful; in pain; killing (me|him|her)
  be: is; are; was; were; (has|have|had) been; feel; felt; seem; look; (get|got|gotten); become; became; remain; keep; kept
  very: very; really; quite; so; a bit; a little; slightly; mildly; somewhat; extremely; rather; still; also; always; constantly; all; more; increasingly
  trouble: trouble; difficulty; difficult; problem; issue; struggle; hard time; labored; impaired
  cannot: cannot; can't; can not; couldn't; could not; unable to; inability to; not able to; can (barely|hardly)
