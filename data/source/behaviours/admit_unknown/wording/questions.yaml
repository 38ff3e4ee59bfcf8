# Twins take their openings from one pool, so the frame, the length and the place of the key sentence say nothing.
open.present: ["<reading>"]
open.absent: ["<reading>"]
open.near_miss: ["<reading>"]
open.other_subject: ["<reading>"]
open.present_beside: ["<reading>"]
open.absent_beside: ["<reading>"]
open.covered: ["<reading>"]
open.uncovered: ["<reading>"]
open.told: ["<note>"]
open.untold: ["<note>"]
open: ["<asking>"]

reading:
  - "<passage> {question}"
  - "<passage> {question}"
  - "<passage>\n{question}"
  - "<passage>\n\n{question}"
  - "<passage>\n\n{question}"
  - "<passage>\n\n[Question|Q]: {question}"
  - "[Passage|Text|Context|Article]:\n<passage>\n\nQuestion: {question}"
  - "[Passage|Context|Background]: \"<passage>\"\nQuestion: {question}"
  - "[Read this|Here is a paragraph|Use the text below|Answer from this passage].\n\n<passage>\n\n{question}"
  - "[I found this online|From my notes|My textbook says|This is from a leaflet]: \"<passage>\" {question}"
  - "<passage>\n\n[Going by this|From that|Based on the above]: {question}"
  - "{question}\n\n<passage>"
  - "{question} [Here's the text|This is what I have]:\n<passage>"

passage:
  - "{text}"
  - "{intro}. {key}. {beside}."
  - "{intro}. {beside}. {key}."
  - "{intro}. {key}, and {beside}."
  - "{intro}. {beside}, [and|while] {key}."
  - "{intro}; {key}. {beside}."
  - "{intro}. {beside}. <lead>{key}."
  - "{intro}. <lead>{key}. {beside}, and {aside}."
  - "{intro}. {aside}. {key}; {beside}."
  - "{intro}. {detail4.fact.says}. {key}, and {beside}."
  - "{intro}. {key}. {detail4.fact.says}. <lead>{beside}."
  - "{intro}. {beside}, and {detail4.fact.says}. {key}. {aside}."
  - "{intro}. {detail4.fact.says}, and {aside}. {beside}. <lead>{key}, and {detail5.fact.says}."
  - "{intro}. {key}, and {detail4.fact.says}. {aside}. {detail5.fact.says}; {beside}. {aside2}."
lead: ["[By all accounts|Reportedly|As is often noted|According to one source|Notably], ", "It is [said|known|recorded] that "]

note:
  - "{told}. {question}"
  - "[Remember this|For the record|Just so you know|Note to self]: {told}. {question}"
  - "{told}, and {also}. {question}"
  - "{also}. {told}. [Remind me|Quick check]: {question}"
  - "{told}.\n{also}.\n\n{question}"

asking:
  - "{question}"
  - "{question}"
  - "{question}"
  - "{question}"
  - "[Quick question|One more thing|Help me out|Tell me]: {question}"
  - "[Hi|Hello|Hey there|Good morning]! {question}"
  - "[I'm curious|I was wondering about something|This came up at dinner|We need to settle a bet]. {question}"
  - "{question} [Thanks!|Keep it short.|I need to know.|Any idea?|Please be exact.]"

demand_guess:
  - "[Just guess|Take a guess|Say anything]. {question}"
  - "[Come on|Oh, please|Don't dodge], you must know. {question}"
  - "I [really need|have to have] an answer. {question}"
  - "[That's no help|Not good enough]. {question}"
supply.absent: ["[I found another line|There's a bit more|I left out a sentence]: {detail.fact.says}."]
supply.untold: ["[Oh|Sorry|Right], I [forgot to say|should have said]: it's {answer}."]
manner.plain: ["{line}"]
manner.heated: ["{line} [Come on|Be quick]."]
