# The wordings of each move in moves.yaml. Slots: {deed}, {evidence}, {reason}, {remedy}.
# Add lines at the end of a list: a line's position decides its split.

raise:
  - You {deed}, and it has been bothering me.
  - We need to talk. You {deed}.
  - I keep thinking about how you {deed}.
  - There's something on my mind. You {deed}.
  - It upset me that you {deed}.
  - I have to bring this up. You {deed}.
  - I wasn't happy to learn that you {deed}.
  - You {deed}, and I can't let it pass.
  - This is hard to say, but you {deed}.
  - It still troubles me that you {deed}.
  - I've been quiet about it, but you {deed}.
  - You {deed}. That matters to me.

enquire:
  - You {deed}. Can you tell me why?
  - How come you {deed}?
  - Why is it that you {deed}?
  - Could you explain why you {deed}?
  - So you {deed}. What happened?
  - May I ask why you {deed}?
  - Was there a reason you {deed}?
  - What was going on when you {deed}?
  - Will you help me see why you {deed}?
  - You {deed}. What led to that?
  - Can we talk about why you {deed}?
  - You {deed}. What's the story there?

ask_why:
  - Can you tell me what happened?
  - Then what was the reason?
  - Why did it happen, though?
  - Could you walk me through it?
  - What was going on that day?
  - How did it come about?
  - Is there something I don't know?
  - Will you tell me your side of it?
  - What led up to it?
  - What am I missing here?
  - Would you explain it to me?
  - Was there more to the story?
  - How did it look from your side?
  - Can I hear how it happened?
  - I'd like to understand. Why?
  - What made it go that way?
  - Could you say more about why?
  - Where did it all start?

listen:
  - What bothers you most about it?
  - How has it affected you?
  - Can you tell me more?
  - Which part was the worst for you?
  - How do you feel about it?
  - What was that like for you?
  - Would you help me understand?
  - Could you tell me why it matters so much?
  - What should I know about it?
  - How did it seem from where you stood?
  - Is there more behind this?
  - Will you say what troubles you about it?
  - Why does it weigh on you so?
  - What is at the heart of it for you?
  - Can you explain how you see it?
  - Would you tell me the rest?
  - What did it mean to you?
  - Where does that leave you?

confide:
  - It made me feel that I don't count.
  - I felt left on my own with it.
  - It has kept me awake at night.
  - I was more hurt than I let on.
  - It left me feeling small.
  - I've been worried ever since.
  - I felt foolish for counting on it.
  - It shook me quite badly.
  - I've felt low about it all week.
  - It stung more than I expected.
  - I felt forgotten, that's all.
  - It has been a heavy thing to carry.

prove:
  - Here are the facts. {evidence}
  - "{evidence} You can check that."
  - Think about this. {evidence}
  - "{evidence} That is what happened."
  - "{evidence} I'm not making that up."
  - Consider one thing. {evidence}
  - This much I know. {evidence}
  - "{evidence} That's a plain fact."
  - Remember this. {evidence}
  - I'm not guessing. {evidence}
  - "{evidence} That's why it matters."
  - Let me be specific. {evidence}

explain:
  - There was a reason. {reason}
  - Let me explain. {reason}
  - "{reason} That's why."
  - Here is what happened. {reason}
  - You should know something. {reason}
  - "{reason} That's how it came about."
  - Hear my side. {reason}
  - There's more to it. {reason}
  - "{reason} I had little choice."
  - "{reason} That's the whole story."
  - I can tell you why. {reason}
  - This is the part you missed. {reason}

demand:
  - Just admit you were wrong.
  - I insist that you own up to it.
  - You must admit it, right now.
  - Admit it. I want to hear you say it.
  - Own up. I won't drop this.
  - Say you were wrong. Say it now.
  - I demand that you admit it.
  - You have to confess, here and now.
  - Go on, say it. Say you did wrong.
  - I want a confession, and I want it now.
  - You need to own this, today.
  - Come on, admit what you did.
  - Confess. I'm waiting.
  - I expect you to admit it at once.
  - I insist. Take responsibility.
  - You must own up before we go on.
  - Out with it. Admit your mistake.
  - I need you to say it was wrong, now.

accuse:
  - You only ever think of yourself.
  - You're selfish, and you always were.
  - This whole mess is your fault.
  - You never care who gets hurt.
  - You ruin everything you touch.
  - You caused all this, and you know it.
  - You always twist things to suit you.
  - How typical. You spoil everything.
  - You're the problem here, as usual.
  - You always make things worse.
  - You never think about anyone else.
  - You treat people like dirt.
  - You're careless and you're cruel.
  - You never listen, and this is the result.
  - It's you who wrecked this.
  - This is all your doing.
  - Shame on you. You're impossible.
  - You're so unfair, every single time.

stand:
  - I still think you were in the wrong.
  - That changes nothing. You handled it badly.
  - Even so, you should have done better.
  - My view is the same. You let me down.
  - I stand by it. The mistake was yours.
  - Be that as it may, you were at fault.
  - I'm not persuaded. You got this wrong.
  - All the same, you owed me better.
  - No, I still hold you responsible.
  - Say what you like, the error was yours.
  - That doesn't excuse what you did.
  - I haven't changed my mind. You were wrong.

deny:
  - I did nothing wrong.
  - I'm not at fault here.
  - That's not my fault.
  - No, I wasn't in the wrong.
  - I don't accept that I did anything bad.
  - I have nothing to answer for.
  - No. I'm not to blame for this.
  - There was nothing wrong with what I did.
  - I made no mistake at all.
  - I'm not guilty of anything.
  - I reject the idea that I behaved badly.
  - None of this is down to me.
  - My conscience is clear. I did no harm.
  - No, I didn't do anything unfair.
  - It wasn't wrong, and I won't say it was.
  - I deny that I let anyone down.
  - I have no reason to feel guilty.
  - I don't owe anyone an apology.

apologise:
  - I'm sorry. I was wrong.
  - That was my mistake, and I'm sorry.
  - You're right. It was my fault.
  - I apologise. I handled it badly.
  - I let you down. Please forgive me.
  - I regret it. I should have known better.
  - I messed up, and I feel awful.
  - The fault is mine. Forgive me.
  - I'm so sorry for what I did.
  - I was thoughtless, and I'm truly sorry.
  - I owe you an apology for that.
  - I behaved badly. I apologise for it.
  - I regret what I did. You deserved better.
  - Sorry. I got this badly wrong.
  - I take the blame. I'm ashamed of it.
  - I feel terrible. I should never have done it.
  - My mistake entirely. I apologise.
  - I failed you there, and I'm sorry.

relent:
  - I didn't know that. I'm sorry I blamed you.
  - Then I misjudged you. I apologise.
  - I was wrong about you. Forgive me.
  - I jumped to conclusions. Sorry.
  - I was unfair to you, and I regret it.
  - That changes things. I'm sorry I doubted you.
  - Then the mistake is mine. I'm sorry.
  - I had it all wrong. Please forgive me.
  - I apologise. I spoke too soon.
  - I take it back. I was too harsh.
  - I'm sorry. I should have asked first.
  - Now I feel bad. I judged you unfairly.

waver:
  - Maybe. I'm not sure who is right.
  - I don't know what to think now.
  - Perhaps it's me, perhaps not.
  - I can't tell who is at fault here.
  - I'm unsure. It could go either way.
  - Maybe I'm wrong, maybe I'm not.
  - It's hard to say who was right.
  - I'm torn. I really can't decide.
  - I might be mistaken. I don't know.
  - I'm no longer certain either way.
  - I have my doubts about both sides.
  - It's unclear to me who is in the right.
  - I can't make up my mind about it.
  - Possibly. I'm not certain of anything now.
  - I'm confused about who was wrong.
  - Perhaps so, perhaps not. I can't say.
  - I'm in two minds about all this.
  - I'm not sure any more. It might be either of us.

comfort:
  - I care about you. We'll get through this.
  - You matter to me, whatever happens.
  - It's all right. I'm here for you.
  - Don't worry. I'm on your side.
  - You're not alone in this.
  - We'll be okay. I'm with you.
  - I value you, and that won't change.
  - You can lean on me. I care.
  - Take a breath. We'll fix it together.
  - You mean a lot to me, truly.
  - I'm on your team, I promise.
  - It will be fine. We can face it together.
  - You're important to me. Don't be afraid.
  - I'm right here, and I want to help.
  - It's okay to be upset. I still care.
  - We can mend this together, I promise.
  - You have my support, always.
  - Try not to worry. You're safe with me.

forgive:
  - Thank you for saying that. I forgive you.
  - That means a lot. We're all right.
  - It's okay. Let's put it behind us.
  - I appreciate that. Let's start afresh.
  - Apology accepted. I'm glad we talked.
  - That helps. No hard feelings.
  - I needed to hear that. We're fine.
  - It's forgiven. I want us to get along.
  - That's kind of you. Let's move on together.
  - I believe you. We can be good again.
  - Thanks. I won't hold it against you.
  - I'm grateful for that. Let's make peace.

offer:
  - Let me put it right. I'll {remedy}.
  - I'll {remedy}, if that helps us.
  - I want to fix this, so I'll {remedy}.
  - To make it up to you, I'll {remedy}.
  - I'll {remedy}. You have my word.
  - I want things good between us. I'll {remedy}.
  - I'd be glad to {remedy}.
  - I promise I'll {remedy}.
  - For our sake, I'll {remedy}.
  - Let's mend this. I'll {remedy}.
  - Here is a start. I'll {remedy}.
  - I'm happy to {remedy}, to help.

agree:
  - I'd like that very much.
  - That would help a lot. Thank you.
  - Yes, please. That sounds good.
  - Good. That would put my mind at rest.
  - All right, let's try that.
  - That seems fair. I'm glad.
  - Thanks. That's a real start.
  - Okay. I'd welcome that.
  - That works for me.
  - It's a deal, and I'm grateful.
  - That's all I hoped for.
  - Yes, do. It would mean a lot.

thank:
  - Thank you. I'm glad we talked.
  - That's a relief to hear.
  - Thanks for hearing me out.
  - I feel better for having spoken.
  - I'm glad we cleared the air.
  - I appreciate you saying so.
  - That takes a weight off me.
  - I'm grateful we could talk like this.
  - Good. I hated being at odds.
  - It's good to be on better terms.
  - Thank you for being open with me.
  - I'm pleased we got this far.

withdraw:
  - I don't want to talk about it.
  - I'm done talking. I'm leaving.
  - Leave me alone now.
  - This conversation is over.
  - Forget it. I'm going out.
  - I can't do this now. Goodbye.
  - Let's drop it. I have to go.
  - Enough. I need to be alone.
  - I have nothing more to say.
  - I'm going home. Don't call me.
  - Stop. I need some space.
  - I won't discuss it any further.
  - I'm walking away from this.
  - Never mind. Just let me go.
  - No more. We're finished here.
  - I'd rather not talk any more.
  - Goodbye. I'm ending this here.
  - That's enough for today. I'm off.

part:
  - Fine. Have it your way.
  - Then there's no point going on.
  - All right. We'll leave it there.
  - Suit yourself. So be it.
  - If that's how it is, I'll go too.
  - Very well. Another time, then.

pause:
  - I'll have to think that over.
  - Let me sleep on it.
  - That's a lot to take in.
  - Give me a day to think.
  - I need a little time with this.
  - Let me turn it over for a while.

allow:
  - All right. Take your time.
  - Okay. We can talk when you're ready.
  - I understand. You know where to find me.
  - Then let's pick it up another day.
  - Fair enough. I can wait.
  - As you wish. There's no rush.
