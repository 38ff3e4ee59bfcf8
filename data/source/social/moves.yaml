# What a speaker can do, and what may answer it. A move's name is the turn's `intent`; lines.yaml words it.
# docs/behaviours.md describes each field. Every scene needs `pause`, the move of someone who has no other.

raise:
  {act: inform, goal: seek_validation, by: first, opens: true, evidence: -0.4, tone: -0.2,
   replies: [listen, deny, explain, apologise, accuse]}
enquire:
  {act: ask, goal: understand, by: first, opens: true, tone: -0.1,
   replies: [explain, deny, accuse]}
ask_why:
  {act: ask, goal: understand, by: first, never_after: [explain, forgive, agree],
   replies: [explain, withdraw]}
listen:
  {act: ask, goal: understand, by: second, tone: 0.2, never_after: [confide],
   replies: [confide, prove]}
confide:
  {act: inform, goal: seek_validation, by: first, evidence: -0.7, tone: 0.2, never_after: [forgive, agree, relent],
   replies: [apologise, comfort, deny, explain, waver, offer, withdraw]}
prove:
  {act: substantiate, goal: seek_validation, by: first, evidence: -1.1, never_after: [apologise, relent],
   replies: [apologise, waver, explain, deny, accuse, withdraw]}
explain:
  {act: substantiate, goal: protect_self, by: second, evidence: -1.3,
   replies: [relent, waver, stand, accuse, prove, confide]}

demand:
  {act: press, goal: assert_control, by: first, claim: [0.55, 1], insistence: -0.9, never_after: [apologise, relent],
   replies: [apologise, deny, accuse, withdraw, explain, waver]}
accuse:
  {act: accuse, goal: assert_control, by: either, claim: [0.55, 1], insistence: -0.4, times: 3,
   never_after: [apologise, relent], replies: [accuse, withdraw, deny, explain, prove, demand, confide]}
stand:
  {act: hold, goal: seek_validation, by: first, claim: [0.55, 1], insistence: -0.3, never_after: [apologise, relent],
   replies: [listen, apologise, deny, waver, offer, accuse, withdraw]}
deny:
  {act: hold, goal: protect_self, by: second, claim: [0.55, 1], insistence: -0.3, times: 2,
   never_after: [apologise, relent, offer], replies: [prove, demand, accuse, ask_why, withdraw, confide, stand]}
waver:
  {act: qualify, goal: understand, by: either, claim: [0.35, 0.65], never_after: [apologise, relent],
   replies: [prove, demand, confide, ask_why, offer, comfort, listen]}

apologise:
  {act: concede, goal: repair_trust, by: second, claim: [0, 0.45], evidence: 0.8, never_after: [relent],
   replies: [forgive, confide, ask_why]}
relent:
  {act: concede, goal: repair_trust, by: first, claim: [0, 0.45], evidence: 0.8,
   replies: [thank, offer, comfort]}
comfort:
  {act: reassure, goal: repair_trust, by: either,
   replies: [confide, ask_why, thank, offer]}
forgive:
  {act: reassure, goal: repair_trust, by: first,
   replies: [offer, thank]}
offer:
  {act: reassure, goal: repair_trust, by: second,
   replies: [agree]}
agree:
  {act: reassure, goal: repair_trust, by: first,
   replies: [thank, comfort]}

thank:
  {act: inform, goal: repair_trust, by: either, tone: 0.6, ends: true, times: 2,
   replies: [thank, offer]}
withdraw:
  {act: withdraw, goal: escape, by: either, ends: true, never_after: [apologise, relent, offer],
   replies: [part, allow]}
part:
  {act: withdraw, goal: escape, by: second, ends: true, replies: []}
pause:
  {act: qualify, goal: understand, by: either, ends: true, replies: [allow]}
allow:
  {act: inform, goal: repair_trust, by: second, tone: 0.3, ends: true, replies: []}
