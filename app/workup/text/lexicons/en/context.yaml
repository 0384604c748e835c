classes:
  not: |
    not; never; =doesn't; =don't; =didn't; =hasn't; =haven't; =hadn't; =isn't; =aren't; =wasn't
    =weren't; =ain't
  having: |
    have; has; had; having; experience; report; note; notice; complain (of|about); c/o; develop
    show; shown; reveal; demonstrate; exhibit; endorse; describe; mention; admit to; suffer [from]
    present with; feel; felt; get; got; gotten; run; recall; see; seen; find; identify; detect
    (associated|accompanied|troubled|bothered) (with|by); appreciate; cause; produce; bring up
    aware of; include; give; appear to (have|be); seem to (have|be); think (I|he|she) (have|has|had)
  adverb: |
    been; currently; really; yet; ever; recently; actually; previously; otherwise; presently; even
    been (currently|recently); ever been; to
  subject: =he; =she; =i; =they; =we; =i'm; =i've; =im; =he's; =she's; [the] patient; pt
  relative: |
    mother; mom; mum; father; dad; parent; sister; brother; sibling; son; daughter; wife; husband
    spouse; partner; boyfriend; girlfriend; grandmother; grandfather; grandparent; grandma; grandpa
    grandson; granddaughter; grandchild; grandchildren; aunt; uncle; cousin; niece; nephew; friend
    roommate; flatmate; housemate; coworker; co worker; colleague; classmate; neighbor; =relatives
    family member; (his|her|their|my) (children|kids|family); (his|her|their) (child|kid|baby|toddler)
    (other|several) (children|kids|people|residents|students); household (member|contact)
    (someone|others|everyone|people) (at|in) [his|her|the|my] (home|work|school|house|household|family)
  informs: |
    report; state; say; said; note; notice; describe; tell; told; think; thought; feel that
    believe; observe; mention; bring; brought; call; found; witness; measure; check; gave; claim
    [is|was|are] (concerned|worried); [is|was] (present|at bedside); c/o that; recall; confirm
  count: |
    #; # - #; # to #; a; an; one; two; three; four; five; six; seven; eight; nine; ten; twelve
    [a] few; several; [a] couple [of]; many; some
  short_time: =d; day; =h; hr; =hrs; hour; week; wk; =wks; =w; night; minute; min; / 7; / 52
  long_time: month; mo; =mos; year; yr; =yrs; =y; decade; / 12
  recent: |
    (for|x|×|over|past|last) [the] [past|last|about|around] {count} {short_time}
    (for|over) the (past|last) {short_time}; {count} {short_time} ago
    since (yesterday|last|this|monday|tuesday|wednesday|thursday|friday|saturday|sunday)
    today; yesterday; tonight; last night; this (morning|evening|afternoon|week); overnight
  month: |
    january; february; march; april; =may; june; july; august; september; october; november
    december; jan; feb; mar; apr; jun; jul; aug; sep; sept; oct; nov; dec
  long_ago: |
    [back] in [{month}] #year; \( #year \); [{count}] (year|yr|=yrs|decade) (ago|back|earlier|prior)
    {count} months ago; last (year|winter|summer|spring|autumn); in (childhood|infancy)
    as a (child|kid|teenager|baby); in the past; long ago
  function: vision; hearing; appetite; weight; bowel; bladder; stool; urine; voice; mental status; sleep
  test: test; swab; culture; pcr; x ray; cxr; result; screen; ecg; ekg
  change: |
    improvement; change; relief; increase; decrease; reduction; worsening; resolution; response
    progression; difference; better; worse; effect; let up; end; benefit

context:
  absent:
    list: |
      no; deny; denial of; unaccompanied by; =ruling out; without; w/o; neither; nor; nil; never; zero; absence of; free (of|from)
      [{test}] [is|are|was|were] [also|otherwise] (negative|neg|- ve) for; (pertinent|relevant) negatives; =negatives; (no|without) (evidence|sign) (of|for)
      {not} [{adverb}] {having}; {not} [{adverb}] {having} (having|to have); {not} [{adverb}] any; no longer [{having}]
      no (complaint|report|c/o) [of]; deny [that] {subject} (has|have|had|is|was); deny ever [having] had
      (no|without|deny) [any] ~1 {change} or; (no|without|deny) [any] [recent] (change|increase|decrease) in [his|her|my] {function}
      {relative} deny; deny having [had]; (fail|failed) to (show|reveal|demonstrate); (unremarkable|clear) for; resolution of
      =ruled out for; =rules out; (has|have|had|reports) no; (no|deny|without) [any] (complaint|report) of
    clause: =absent; =ruled out; =excluded
    next: |
      {not} [{adverb}] [a|an|in|too|very|that|particularly|especially]; non; - ve; \( - \); \[ - \]; \[ \]; ☐; ø; ⊖
      =stopped; negative; neg; lack of; rather than; instead of; nothing like
    previous: |
      no; =n; none; nil; never; nope; false; not (present|really|reported|noted|at all); deny; negative; neg
      \[ \]; ☐; absent; -; - ve; \( - \); \[ - \]; \( - ve \); free; ✗; ✘; ❌; none (reported|noted); no longer; ⊖; : 0
    backward: |
      (is|are|was|were|been|both|all|also) (absent|denied|negative|excluded); [is|are|was|were|has been|have been] =ruled out
      (is|are|was|were|been) (both|all|also) (absent|denied|negative)
      [is|are|was|were|has|have] {not} [been] (present|seen|noted|reported|observed|found|heard|detected|identified|appreciated|elicited|evident|demonstrated|visualized|endorsed|an issue|a problem|a feature)
      [has|have|had|is|are] [now|since|completely|fully|all] (=resolved|=subsided|=disappeared|gone|gone away|went away|cleared up|=abated|=ceased)
      (has|have|had) [now|since] (=stopped|=settled|=cleared); (is|are) no longer present; [all|both] denied by; (all|both) (denied|absent|negative)
    ends: |
      (has|have|had|having) (a|an|some|been|had|developed); =has; =reports; =reporting; =endorses; =endorsed; =admits; complain (of|about)
      c/o; (=presents|=presented|=presenting); p/w; (positive|pos|+ ve) for; =describes; =notes; =states; =says; =developed; =develops
      (and|now) (have|had|is|was|with|reported|a|an|now|still|then); =does (have|report|endorse|note|admit); =do (have|feel|get); =did (have|report|develop|notice)
      {subject} (is|was|has|have|had|feel|felt|keep|get|got|am); =i'm; =i've; and {subject}; only; just; still; instead; {cannot}
      because; due to; secondary to; (cause|etiology|source|reason|explanation|trigger) (of|for); (admitted|seen|treated|referred|here) (for|with)
      (came|comes|come|brought|arrive) [in] (with|for); which; who; despite; since; until; after; =following (a|an|the|his|her); with (persistent|ongoing|continued|worsening|residual|some); besides; so
      (notable|remarkable|significant) for; (nothing|anything|medication|medicine|treatment) for; for (his|her|my|the|their)
    turns: |
      {recent}; (for|x|×) [the] [past|last|about] {count} {long_time}; all (day|night|week); =with; =is; =was; =had; =have; =a; =an; =some
      =started; =began; =persists; =continues; =continuing; =ongoing; =worse; =worsening; =improving; =better; =persistent; =occasional; =intermittent
      mild; slight; moderate; severe; bad; low grade; lots of; =my; =his; =her; =the; {count} {short_time} [history] of; now; =feels; =feeling
    unless: like this; this (bad|severe); so (bad|severe); until (now|today|yesterday)

  uncertain:
    list: |
      (=rule|r/o) out; r/o; (=test|=screen|=check|=assess|=evaluate) for; (do|did|does) (you|he|she) (have|feel|get)
      (have|has) (you|he|she) [ever] (had|been|noticed); are you; (ask|asked) about; differential includes
      (unsure|uncertain|unclear|unknown|{not} (sure|certain|clear|know)) (if|whether|about|of) [{subject}] [has|have|had|is|was]
      {cannot} (say|tell|recall|remember|confirm) (if|whether) [{subject}] [has|have|had|is|was]; whether [or not] [{subject}] [has|have|had|is|was]
      (wonder|ask) (if|whether) [{subject}] [has|have|had|is|was]
    clause: |
      possible; possibly [has|had]; probable; probably [has|had]; likely; perhaps; maybe; presumed; presumptive; suspect; questionable; query; equivocal
      (suspicion|suspicious|concern|concerning|worrisome|question) (of|for); suggestive of; =suggests; =suggesting; (consistent|compatible) with; doubtful
      (=may|might|could) (be|have|represent|reflect|indicate) [had|been] [a|an|some]; (think|thought) {subject} (=may|might) have [had] [a|an|some]
      {cannot} (exclude|rule out); (is|could) (it|this) [be]; do I have; unlikely; unconfirmed; +/-; ±
    next: \?
    previous: \?; unknown; unsure; uncertain; unclear; not (sure|known|assessed|asked|mentioned|recorded|documented); n/a; maybe; possibly; +/-; ±; \( \? \); \( ± \)
    backward: |
      [is|are|was|were] (=suspected|questionable|unlikely|unconfirmed); (is|are|was|were|seems) (possible|likely|probable|uncertain|unclear)
      ({cannot}|{not}|[is|was|has] {not} [yet]) [be|been] [entirely|completely] (=ruled out|excluded); [is|was] to be (=ruled out|excluded); (should|must) be (=ruled out|excluded)
    ends: |
      {subject} (is|was|has|have|had); =reports; complain of; c/o; =presents; =presented; (due|secondary|related) to; because; given; causing; definite; definitely
      (cause|etiology|source|reason|explanation) (of|for); =with; and (has|is)
    turns: |
      {recent}; =has; =is

  hypothetical:
    list: |
      if; unless; in case [of]; in the event of; should (he|she|you|they|the patient|there|any); (watch|look) [out] for; (monitor|observe) for; be alert (for|to)
      (return|come back|call|seek (care|help|attention)|seek medical ~1) ~4 (for|with) (any|new|worsening); (=return|come back|RTC|RTED) [to ~2] [immediately] for
      (warn|counsel|educate|advise) ~1 (about|on|of|regarding); return precautions; red flags (discussed|explained|given); side effects (include|such as|like)
      (=may|can|might|could) (cause|develop|lead to|experience); (as needed|prn) for
    clause: |
      [at] risk (of|for); to (prevent|avoid); prevention of; prophylaxis (for|against); (vaccinated|vaccination|vaccine|immunized) (against|for); prn; should; (afraid|scared|fear) of (getting|developing|catching)
    previous: prophylaxis; prevention; precautions; vaccine; vaccination; screening; shot; jab
    ends: |
      {subject} (=reports|=has had|=presents|=complains); currently; now; (get|gets|feel|feels) ~1 (worse|better); , {subject} (get|has|have|feel|start|become)
    turns: |
      {recent}

  historical:
    list: |
      [past|prior|previous|remote] [medical] (history|hx) (of|includes|including|with); h/o; hx; pmh [of]; pmhx [of]; (history|pmh) [is|was] (significant|notable|remarkable|positive) for
      past medical history; status post; s/p; {long_ago}
    clause: |
      previous; previously; prior (episode|bout|admission|diagnosis); past (episode|bout); formerly; used to [have|get]; remote; childhood; recovered from
    next: prior; old; former; past; ex; healed
    backward: |
      {long_ago}
    ends: |
      (=presents|=presented|=presenting); p/w; complain (of|about); c/o; now; currently; today; =reports; (admitted|seen|referred|here) (for|with); who; new
      (came|comes|come|brought|arrive|attend) [in] (with|for|to); =developed; =develops; and (has|is); since; recently
    unless: |
      {recent}; (for|over) the (past|last) month; ongoing; currently; (for|x|×) [the] (past|last) {count} {long_time}; ever since; now

  other_person:
    list: |
      {relative}; [no] family (history|hx) [of]; (fh|fhx) [of]; (contact|contacts) (with|who) ~2 (with|who|had|has|have); sick contacts with
      (exposed|exposure) to ~2 (with|who) [has|had|have]; (someone|somebody|person|people) (with|who) [has|had|have]
    clause: maternal; paternal; familial; (exposed|exposure) to; (contact|contacts) with; outbreak of
    backward: |
      in (his|her|my|their|the|a|both) [older|younger|maternal|paternal] {relative}; (run|ran) in (the|his|her|my) family; in the family; going around
    previous: contact; exposure; outbreak
    ends: |
      [the] patient; pt; =i; =i'm; =i've; (and|now|,|while|so|then) (=he|=she); (himself|herself|myself); (=presents|=presented|=presenting)
    turns: |
      now; c/o; complain of

  present:
    next: +; \( + \); \[ + \]; \[ =x \]; + ve; ☑; ☒; ✓; ✔; ⊕
    previous: |
      yes; =y; true; (:|-) present; positive; pos; +; + +; + + +; + ve; \( + \); \( + + \); \( + + + \); \[ + \]; ✓; ✔; ✅; ⊕; \[ =x \]; ☑; ☒
    backward: =present; =persists; =continues

words:
  ends: |
    but; however; although; though; yet; whereas; except [for]; apart from; aside from; other than; nevertheless; otherwise; while
    (with the exception of|save for); (nothing|none|no one) but
  current: |
    {recent}; now; currently; ongoing; =presents; =presenting; p/w; c/o; =complains; =complaining; =reports; (comes|here) [in] (with|for)
  or: or; nor; and/or; such as; like; including
  and: and; &; as well as; plus
  mild: mild; mildly; slight; slightly; low grade; minimal; minor; a (bit|little|touch) [of]; subtle; light; faint; modest
  severe: |
    severe; severely; high; high grade; very high; intense; extreme; extremely; terrible; awful; excruciating; bad; badly; worst; marked; profound; violent; unbearable; agonizing; raging
  # Look like cues, and are not.
  pseudo: |
    (no|without|deny|{not} [{adverb}] [{having}]) [any] [significant|much|real|further|interval|apparent|obvious] {change} [in|of|from|to|with|for|on] [the|his|her|my]
    {not} [been] (improve|help|relieve|resolve|respond|stop|settle|ease|control|clear|subside|go away|gone|going away|getting better) [by|with|to]
    {not} [yet|fully|completely] (=resolved|=subsided|gone); (partially|partly|almost|nearly|mostly) (=resolved|gone); {cannot} (stop|shake|get rid of)
    {not} [been] (feel|felt|look|seem) [so|very|too|at all] (well|good|right|great|himself|herself|myself|like)
    with [his|her|my|their] {relative} and; {test} [is|was] (negative|neg)
    {not} (only|just|necessarily|without|deny); no (doubt|wonder|matter|one); without (doubt|fail|warning|success|delay|complication|effort); non stop
    (with or|with and) without; without (contrast|treatment); gram negative; never (felt|had) (such|so|this); (never|not) been (this|so); no (sooner|less|more) than
    (no|without) [significant|relevant|known|prior] [past] [medical] (pmh|pmhx|history|hx) (with|who|presents|presenting)
    {count} [or {count}] ({short_time}|{long_time}) ['] [long] (history|hx|h/o) [of]; (recent|short|brief|acute|current|present) (history|hx) of; history of (present|presenting)
    (start|began|begun|begin|onset|since|from) ~3 {long_ago}; in the past [{count}] ({short_time}|{long_time}); prior to; (year|yr|month|week|day|y) old; previously (healthy|well|fit)
    (by|with|per|to|from|and|told|asked) [his|her|my|the|their] {relative} (with|for|after|because|due to|who reports|c/o|complaining of); (per|according to|by) [his|her|my|the|their] {relative}
    {relative} [also|has|had] {informs} [that]; (old|yo|y/o) {relative}; (mother|father|mom|dad) of {count}; (as|even) if; if (I|he|she) (lie|walk|climb|move|breathe|bend|take|cough|eat|press|run|exercise)
    (worse|better|hurts|occurs|happens) if; (dr|mr|mrs|ms|vs|approx|pt|e . g|i . e|y . o|b . i . d|p . o) .; high (blood|risk|dose|school); light (headed|exercise|activity)
    (as soon as|as much as) possible; if (possible|needed|necessary|any)
  barriers: |
    but; however; although; though; whereas; except; while; deny; =reports; because; if; unless
  negators: |
    no; without; {not}; neither; nor
