# The first speaker has a grievance against the second. docs/behaviours.md describes each field.
# Add situations at the end of a scene: a situation's position decides its split.

family_conflict:
  roles: [older sibling, younger sibling]
  relationship: {trust: 0.55, tension: 0.45, connection: 0.60, dominance: 0.55}
  situations:
    birthday: {deed: missed Dad's birthday, evidence: "He waited up for you until ten.", reason: "My train was cancelled.", remedy: visit him on Sunday}
    piano: {deed: sold the family piano, evidence: "We had agreed to keep it.", reason: "The roof bill was overdue.", remedy: try to buy it back}
    loan: {deed: borrowed money from Mum again, evidence: "She had to cancel her holiday.", reason: "My wages came a month late.", remedy: repay her on Friday}
    wedding: {deed: left my kids off the guest list, evidence: "All the other children are on it.", reason: "The venue lost a page of names.", remedy: add them tonight}

trust_repair:
  roles: [partner who was let down, partner who wants another chance]
  relationship: {trust: 0.30, tension: 0.50, connection: 0.55, dominance: 0.55}
  situations:
    card: {deed: hid a credit card bill, evidence: "I found it in your coat.", reason: "It was for your birthday present.", remedy: show you every statement}
    diary: {deed: opened my diary, evidence: "The bookmark had been moved.", reason: "I needed your doctor's number.", remedy: ask first from now on}
    secret: {deed: told your sister my secret, evidence: "She repeated it word for word.", reason: "She had already seen the letter.", remedy: ask her to keep it private}
    savings: {deed: took money from our savings, evidence: "The bank sent me an alert.", reason: "The boiler broke while you were away.", remedy: put it back by June}

caregiver_stress:
  roles: [main carer, relative who helps less]
  relationship: {trust: 0.50, tension: 0.55, connection: 0.50, dominance: 0.45}
  situations:
    weekend: {deed: skipped your weekend with Mum, evidence: "Your name was on the rota.", reason: "I was in bed with flu.", remedy: take the next two weekends}
    pills: {deed: came back without Dad's pills, evidence: "He missed two doses.", reason: "The pharmacy had run out.", remedy: set up a home delivery}
    clinic: {deed: cancelled Gran's check-up, evidence: "The next slot is in May.", reason: "The roads were closed by snow.", remedy: ring the clinic today}
    night: {deed: ignored my calls the night Dad fell, evidence: "I rang you six times.", reason: "I was on a night flight.", remedy: cover the nights this week}

jealousy:
  roles: [jealous partner, partner under suspicion]
  relationship: {trust: 0.40, tension: 0.50, connection: 0.65, dominance: 0.50}
  situations:
    lunch: {deed: had lunch with your ex, evidence: "You told me you were at work.", reason: "We had to sign the house papers.", remedy: tell you first next time}
    party: {deed: spent the whole party with Robin, evidence: "I sat alone for three hours.", reason: "Robin had just lost a parent.", remedy: take you out on Saturday}
    texts: {deed: texted someone all through dinner, evidence: "You hid the screen twice.", reason: "My brother was in hospital.", remedy: put my phone away at meals}
    late: {deed: stayed out all night, evidence: "You promised to be home by eleven.", reason: "The last bus never came.", remedy: call whenever I'm late}

performance_review:
  roles: [manager, employee]
  relationship: {trust: 0.55, tension: 0.40, connection: 0.35, dominance: 0.70}
  situations:
    deadline: {deed: missed the March deadline, evidence: "The report came nine days late.", reason: "The figures only reached me in April.", remedy: send you weekly updates}
    client: {deed: left a client waiting a week, evidence: "They complained in writing.", reason: "Their email went to a closed inbox.", remedy: phone them this afternoon}
    release: {deed: shipped the update untested, evidence: "The site was down for a day.", reason: "The director ordered it out that night.", remedy: write the tests this week}
    meetings: {deed: skipped three team meetings, evidence: "The minutes list you as absent.", reason: "I was covering the front desk.", remedy: lead the next one}

estrangement:
  roles: [grown child, distant parent]
  relationship: {trust: 0.25, tension: 0.50, connection: 0.20, dominance: 0.45}
  situations:
    letters: {deed: never answered my letters, evidence: "I wrote every month for a year.", reason: "They all went to my old address.", remedy: write to you every week}
    graduation: {deed: stayed away from my graduation, evidence: "I kept a seat for you all day.", reason: "I was having surgery that morning.", remedy: come and see you in spring}
    moved: {deed: moved abroad without telling me, evidence: "I heard it from a neighbour.", reason: "Your number had stopped working.", remedy: pay for you to visit}
    baby: {deed: never came to meet my son, evidence: "I invited you four times.", reason: "I was too ill to travel.", remedy: come for his birthday}

career_change:
  roles: [worried spouse, spouse who is changing career]
  relationship: {trust: 0.60, tension: 0.40, connection: 0.65, dominance: 0.50}
  situations:
    resigned: {deed: quit your job without asking me, evidence: "We have two months of rent left.", reason: "They were about to close my branch.", remedy: take part-time work}
    course: {deed: signed up for nursing school in secret, evidence: "The fees left our account today.", reason: "The last place was going that day.", remedy: apply for a grant}
    bakery: {deed: leased a bakery on your own, evidence: "Our house is on the guarantee.", reason: "The landlord gave me one hour.", remedy: go through the numbers with you}
    promotion: {deed: turned down the promotion, evidence: "We had planned around that pay.", reason: "It meant moving overseas.", remedy: ask about a local role}

mentorship_conflict:
  roles: [student, mentor]
  relationship: {trust: 0.55, tension: 0.40, connection: 0.45, dominance: 0.30}
  situations:
    credit: {deed: presented my results as yours, evidence: "My name was on none of the slides.", reason: "The organisers cut my credits slide.", remedy: send round a correction}
    draft: {deed: sat on my draft for months, evidence: "I sent it to you in January.", reason: "I was on sick leave all winter.", remedy: read it by Monday}
    reference: {deed: never sent my reference, evidence: "They rejected me as incomplete.", reason: "Their website refused the upload.", remedy: write to the panel myself}
    project: {deed: gave my project to someone else, evidence: "You had promised it to me in writing.", reason: "The funder asked for a statistician.", remedy: make you joint lead}

break_up:
  roles: [partner who was left, partner who is leaving]
  relationship: {trust: 0.35, tension: 0.60, connection: 0.35, dominance: 0.40}
  situations:
    text: {deed: ended things by text, evidence: "Five years got two lines.", reason: "You had refused to meet me.", remedy: sit down and talk it through}
    dog: {deed: took the dog when you left, evidence: "The adoption papers are in my name.", reason: "Your new flat bans pets.", remedy: bring him round at weekends}
    friends: {deed: told our friends about the split first, evidence: "Two of them rang me before you did.", reason: "They saw me packing the van.", remedy: ask them to give you space}
    lease: {deed: moved out and left me the rent, evidence: "We both signed the lease.", reason: "The bank had frozen my account.", remedy: pay my half until July}
