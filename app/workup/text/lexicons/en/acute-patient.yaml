# Age and sex as a note states them. Model-written.
classes:
  years_old: |
    (year|yr|y) old; yo; y/o; y.o; years of age; yoM; yoF
  aged: aged; age; I'm; I am; (he|she) is; he's; she's
  number_word: one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; eighteen
  from_6_to_17: |
    6; 7; 8; 9; 10; 11; 12; 13; 14; 15; 16; 17
  from_18_to_39: |
    18; 19; 20; 21; 22; 23; 24; 25; 26; 27; 28; 29; 30; 31; 32; 33; 34; 35; 36; 37; 38; 39
  from_40_to_59: |
    40; 41; 42; 43; 44; 45; 46; 47; 48; 49; 50; 51; 52; 53; 54; 55; 56; 57; 58; 59
  from_60_to_99: |
    60; 61; 62; 63; 64; 65; 66; 67; 68; 69; 70; 71; 72; 73; 74; 75; 76; 77; 78; 79; 80; 81; 82; 83
    84; 85; 86; 87; 88; 89; 90; 91; 92; 93; 94; 95; 96; 97; 98; 99
  from_10_to_95: |
    10; 11; 12; 13; 14; 15; 16; 17; 18; 19; 20; 21; 22; 23; 24; 25; 26; 27; 28; 29; 30; 31; 32; 33
    34; 35; 36; 37; 38; 39; 40; 41; 42; 43; 44; 45; 46; 47; 48; 49; 50; 51; 52; 53; 54; 55; 56; 57
    58; 59; 60; 61; 62; 63; 64; 65; 66; 67; 68; 69; 70; 71; 72; 73; 74; 75; 76; 77; 78; 79; 80; 81
    82; 83; 84; 85; 86; 87; 88; 89; 90; 91; 92; 93; 94; 95
concepts:
  age_under_2:
    overlaps: true
    terms: |
      (#|{number_word}) (month|week|day|mo) old; (1|one) {years_old}; infant; newborn; neonate
      (my|our) baby
  age_2_to_5:
    overlaps: true
    terms: |
      (2|3|4|5|two|three|four|five) {years_old}; toddler; preschooler
  age_6_to_17:
    overlaps: true
    terms: |
      {from_6_to_17} {years_old}; {from_6_to_17} (M|F)
      (six|seven|eight|nine|ten|eleven|twelve) {years_old}; teenager; teen; adolescent; schoolboy
      schoolgirl
  age_18_to_39:
    overlaps: true
    terms: |
      {from_18_to_39} {years_old}; {from_18_to_39} (M|F)
      {aged} {from_18_to_39} (and|with|,|years|.); young (man|woman|adult|male|female|lady|guy)
      (college|university) student; in (my|his|her) (twenties|thirties|20s|30s)
  age_40_to_59:
    overlaps: true
    terms: |
      {from_40_to_59} {years_old}; {from_40_to_59} (M|F)
      {aged} {from_40_to_59} (and|with|,|years|.); middle aged
      in (my|his|her) (forties|fifties|40s|50s)
  age_60_and_over:
    overlaps: true
    terms: |
      {from_60_to_99} {years_old}; {from_60_to_99} (M|F)
      {aged} {from_60_to_99} (and|with|,|years|.); elderly; older (man|woman|adult|lady|gentleman)
      =retired; nursing home; in (my|his|her) (sixties|seventies|eighties|60s|70s|80s)
  female:
    overlaps: true
    terms: |
      (old|yo|y/o|young|elderly|aged) [African American|Black|white|Asian|Hispanic|Caucasian] (woman|female|girl|lady|F)
      {from_10_to_95} F (with|presents|c/o|w|,|p/w)
  male:
    overlaps: true
    terms: |
      (old|yo|y/o|young|elderly|aged) [African American|Black|white|Asian|Hispanic|Caucasian] (man|male|boy|gentleman|M)
      # M
