#include "core/sim/replies.h"

#include "core/sim/evaluator.h"

#include <algorithm>

namespace ws {

QString StockReply::text() const
{
    return Tr::tr(source);
}

namespace {

std::vector<StockReply> verbReplies()
{
    return {
        {u"unseen"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't see any such thing.")},
        {u"out-of-reach"_s,
         QT_TRANSLATE_NOOP(
             "ws::Tr", "You can't reach {noun.the-name} while {second.the-name} {second.is-are} closed.")},
        {u"no-way-there"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't find a way there.")},
        {u"no-exit"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't go that way.")},
        {u"cannot-enter"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't go into {noun.the-name}.")},
        {u"blocked"_s, QT_TRANSLATE_NOOP("ws::Tr", "Something is in the way.")},
        {u"blocked-by"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} in the way.")},
        {u"no-steps"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can step north, east, south or west.")},
        {u"already-there"_s, QT_TRANSLATE_NOOP("ws::Tr", "You are there already.")},
        {u"walked"_s, QT_TRANSLATE_NOOP("ws::Tr", "You walk over to {noun.the-name}.")},
        {u"dark"_s, QT_TRANSLATE_NOOP("ws::Tr", "It is too dark to see.")},
        {u"darkened"_s, QT_TRANSLATE_NOOP("ws::Tr", "It is now too dark to see.")},
        {u"nothing-special"_s, QT_TRANSLATE_NOOP("ws::Tr", "You see nothing special about {noun.the-name}.")},
        {u"yourself"_s, QT_TRANSLATE_NOOP("ws::Tr", "You look much as you always do.")},
        {u"nothing-there"_s, QT_TRANSLATE_NOOP("ws::Tr", "You find nothing there.")},
        {u"nothing-written"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is nothing to read on {noun.the-name}.")},
        {u"too-dark-to-read"_s, QT_TRANSLATE_NOOP("ws::Tr", "It is too dark to read.")},
        {u"empty-handed"_s, QT_TRANSLATE_NOOP("ws::Tr", "You are carrying nothing.")},
        {u"taking"_s, QT_TRANSLATE_NOOP("ws::Tr", "(first taking {noun.the-name})")},
        {u"taking-off"_s, QT_TRANSLATE_NOOP("ws::Tr", "(first taking off {noun.the-name})")},
        {u"opening"_s, QT_TRANSLATE_NOOP("ws::Tr", "(first opening {noun.the-name})")},
        {u"taken"_s, QT_TRANSLATE_NOOP("ws::Tr", "Taken.")},
        {u"already-held"_s, QT_TRANSLATE_NOOP("ws::Tr", "You already have {noun.the-name}.")},
        {u"take-self"_s, QT_TRANSLATE_NOOP("ws::Tr", "You already have yourself well in hand.")},
        {u"take-character"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} would not care for that.")},
        {u"not-portable"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't carry {noun.the-name}.")},
        {u"belongs"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} in the keeping of {second.the-name}.")},
        {u"held-fast"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} {way} {second.the-name}.")},
        {u"hands-full"_s, QT_TRANSLATE_NOOP("ws::Tr", "Your hands are full.")},
        {u"dropped"_s, QT_TRANSLATE_NOOP("ws::Tr", "Dropped.")},
        {u"not-held"_s, QT_TRANSLATE_NOOP("ws::Tr", "You don't have {noun.the-name}.")},
        {u"put"_s, QT_TRANSLATE_NOOP("ws::Tr", "You put {noun.the-name} {way} {second.the-name}.")},
        {u"cannot-hold"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't put anything {way} {second.the-name}.")},
        {u"holder-closed"_s, QT_TRANSLATE_NOOP("ws::Tr", "{second.the-name} {second.is-are} closed.")},
        {u"no-room"_s, QT_TRANSLATE_NOOP("ws::Tr", "There is no more room {way} {second.the-name}.")},
        {u"loop"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't put something {way} itself.")},
        {u"opened"_s, QT_TRANSLATE_NOOP("ws::Tr", "You open {noun.the-name}.")},
        {u"closed"_s, QT_TRANSLATE_NOOP("ws::Tr", "You close {noun.the-name}.")},
        {u"not-openable"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} can't be opened.")},
        {u"not-closable"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} can't be closed.")},
        {u"already-open"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} already open.")},
        {u"already-closed"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} already closed.")},
        {u"is-closed"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} closed.")},
        {u"locked"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} locked.")},
        {u"locks"_s, QT_TRANSLATE_NOOP("ws::Tr", "You lock {noun.the-name} with {second.the-name}.")},
        {u"unlocks"_s, QT_TRANSLATE_NOOP("ws::Tr", "You unlock {noun.the-name} with {second.the-name}.")},
        {u"no-lock"_s, QT_TRANSLATE_NOOP("ws::Tr", "You see no lock on {noun.the-name}.")},
        {u"already-locked"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} already locked.")},
        {u"not-locked"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} not locked.")},
        {u"close-first"_s, QT_TRANSLATE_NOOP("ws::Tr", "You would have to close {noun.the-name} first.")},
        {u"no-key"_s, QT_TRANSLATE_NOOP("ws::Tr", "You have nothing that fits {noun.the-name}.")},
        {u"wrong-key"_s, QT_TRANSLATE_NOOP("ws::Tr", "{second.the-name} won't fit {noun.the-name}.")},
        {u"tied"_s, QT_TRANSLATE_NOOP("ws::Tr", "You tie {noun.the-name} to {second.the-name}.")},
        {u"not-tieable"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't tie {noun.the-name} to anything.")},
        {u"cannot-fasten"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "You can't fasten {noun.the-name} to {second.the-name}.")},
        {u"untied"_s, QT_TRANSLATE_NOOP("ws::Tr", "You untie {noun.the-name}.")},
        {u"not-tied"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} not tied to anything.")},
        {u"bolted"_s, QT_TRANSLATE_NOOP("ws::Tr", "You bolt {noun.the-name} to {second.the-name}.")},
        {u"not-boltable"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't bolt {noun.the-name} to anything.")},
        {u"unbolted"_s, QT_TRANSLATE_NOOP("ws::Tr", "You unbolt {noun.the-name}.")},
        {u"not-bolted"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} not bolted to anything.")},
        {u"bolted-for-good"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} bolted there for good.")},
        {u"no-tool"_s, QT_TRANSLATE_NOOP("ws::Tr", "You need the right tool for that.")},
        {u"worn"_s, QT_TRANSLATE_NOOP("ws::Tr", "You put on {noun.the-name}.")},
        {u"not-wearable"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't wear {noun.the-name}.")},
        {u"already-worn"_s, QT_TRANSLATE_NOOP("ws::Tr", "You are already wearing {noun.the-name}.")},
        {u"unworn"_s, QT_TRANSLATE_NOOP("ws::Tr", "You take off {noun.the-name}.")},
        {u"not-worn"_s, QT_TRANSLATE_NOOP("ws::Tr", "You are not wearing {noun.the-name}.")},
        {u"switched-on"_s, QT_TRANSLATE_NOOP("ws::Tr", "You switch on {noun.the-name}.")},
        {u"switched-off"_s, QT_TRANSLATE_NOOP("ws::Tr", "You switch off {noun.the-name}.")},
        {u"not-switchable"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "You see no way to switch {noun.the-name} on or off.")},
        {u"already-on"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} already on.")},
        {u"already-off"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} {noun.is-are} already off.")},
        {u"gift-refused"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "{second.the-name} {second.is-are} not interested in {noun.the-name}.")},
        {u"not-a-character"_s, QT_TRANSLATE_NOOP("ws::Tr", "You can't give anything to {second.the-name}.")},
        {u"no-answer"_s, QT_TRANSLATE_NOOP("ws::Tr", "You get no answer from {noun.the-name}.")},
        {u"nothing-to-say"_s,
         QT_TRANSLATE_NOOP("ws::Tr", "You learn nothing about that from {noun.the-name}.")},
        {u"no-use"_s,
         QT_TRANSLATE_NOOP(
             "ws::Tr",
             "You can't see how to use {noun.the-name}{if second.id} with {second.the-name}{end}.")},
        {u"pushed"_s, QT_TRANSLATE_NOOP("ws::Tr", "You push {noun.the-name} {way}.")},
        {u"will-not-move"_s, QT_TRANSLATE_NOOP("ws::Tr", "{noun.the-name} won't move.")},
        {u"nothing-happens"_s, QT_TRANSLATE_NOOP("ws::Tr", "Nothing happens.")},
        {u"waited"_s, QT_TRANSLATE_NOOP("ws::Tr", "Time passes.")},
        {u"no-such-choice"_s, QT_TRANSLATE_NOOP("ws::Tr", "That is not one of the choices.")},
        {u"game-over"_s, QT_TRANSLATE_NOOP("ws::Tr", "The game is over.")},
        {u"won"_s, QT_TRANSLATE_NOOP("ws::Tr", "You have won.")},
        {u"lost"_s, QT_TRANSLATE_NOOP("ws::Tr", "You have lost.")},
    };
}

} // namespace

const std::vector<StockReply>& stockReplies()
{
    static const std::vector<StockReply> replies = [] {
        std::vector<StockReply> all = verbReplies();
        for (const StockReply& reply : typedPlayReplies())
            all.push_back(reply);
        return all;
    }();
    return replies;
}

QString replyText(const State& state, const QString& name, const RuleContext& context)
{
    const QString property = u"reply."_s + name;
    for (const Id& owner : {context.noun, context.second, gameId}) {
        const QString own = state.get(owner, property);
        if (!own.isEmpty() || state.definition().stated(state.sheetOf(owner), property))
            return Evaluator(state, {owner, context.noun, context.second, context.verb, context.way})
                .expand(own);
    }
    const auto stock = std::ranges::find(stockReplies(), name, &StockReply::name);
    return stock == stockReplies().end() ? QString() : Evaluator(state, context).expand(stock->text());
}

} // namespace ws
