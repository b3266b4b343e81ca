/** The daily deal on the progress page: this week, earlier days, and how the times are spread. */

import { useState } from "preact/hooks";
import { api } from "../../kit/api.js";
import { Button, Link } from "../../kit/button.jsx";
import { Dialog } from "../../kit/dialog.jsx";
import { useLife } from "../../kit/hooks.js";
import { timeText } from "../../kit/speak.js";
import { counted, phrase } from "../../kit/wording.js";
import { bestStreak, firstTries, isUnderOldRules, noteTiming } from "../../state/daily.js";
import { againstPar, dailyHash, todaysTry, wayInto } from "../../state/daily-deal.js";
import { dayAfter, dayAt, dayText } from "../../state/days.js";
import { openDialog } from "../../state/dialogs.js";
import { ShareButton, Stars } from "./daily.jsx";

/** @import { FirstTry } from "../../state/daily.js" */

const WEEK = 7;
const DAYS_A_PAGE = 28;
/** In seconds, where each bar of the spread ends. */
const BARS = [30, 45, 60, 75, 90, Number.POSITIVE_INFINITY];

export function Days() {
  const [today, tries] = [dayAt(), firstTries()];
  const [first, { href, line }, best] = [tries[today], todaysTry(), bestStreak()];
  const week = Array.from({ length: WEEK }, (_, index) => dayAfter(today, index + 1 - WEEK));
  useLife([], () => week.forEach((day) => void askForPar(tries[day])));
  return (
    <>
      <ol class="week felt">
        {week.map((day) => (
          <Day key={day} day={day} played={tries[day]} />
        ))}
      </ol>
      {first?.ms ? (
        <p class="today">
          <strong>{timeText(first.ms)}</strong> {againstPar(first)}
        </p>
      ) : (
        <p>{line}</p>
      )}
      <div class="row filled">
        {href !== "#/me" && (
          <Link kind="primary" href={href}>
            {href === dailyHash() ? phrase("Play today’s deal") : phrase("Carry on")}
          </Link>
        )}
        {href === "#/me" && !first.isElsewhere && <ShareButton day={today} kind="primary" />}
        {href === "#/me" && <Link href={dailyHash()}>{phrase("Practise it")}</Link>}
        <Button onClick={() => openDialog(() => <PastDays />)}>{phrase("Past days")}</Button>
      </div>
      <Spread tries={Object.values(tries)} />
      {best > 1 && <p class="muted">{counted("Best streak: {count} day", "Best streak: {count} days", best)}</p>}
    </>
  );
}

/** @param {FirstTry | undefined} first Its result may have been left before its summary came. */
function askForPar(first) {
  if (!first?.ms || first.par !== null) return;
  api(`matches/${first.match}/summary`).then(
    ({ timing }) => noteTiming(first.match, timing),
    () => {},
  );
}

/** @param {{ day: string, played?: FirstTry }} props */
function Day({ day, played }) {
  const isOpen = played?.code || played?.isElsewhere;
  return (
    <li class={played ? "played-day" : ""}>
      <div>
        {played && <b>{played.ms ? Math.round(played.ms / 1000) : isOpen ? "…" : "–"}</b>}
        {played && <Stars of={played} />}
      </div>
      <small>{dayText(day, { weekday: "short" })}</small>
      {played?.isLate && <small class="late">{phrase("late")}</small>}
    </li>
  );
}

/** @param {{ tries: FirstTry[] }} props */
function Spread({ tries }) {
  const seconds = tries.flatMap((first) => (first.ms && !isUnderOldRules(first) ? first.ms / 1000 : []));
  if (!seconds.length) return null;
  const bars = BARS.map((high, index) => {
    const low = BARS[index - 1] ?? 0;
    const label = index === BARS.length - 1 ? phrase("{low} s or more", { low }) : phrase("Under {high} s", { high });
    return { label, count: seconds.filter((each) => low <= each && each < high).length };
  });
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <ol class="spread" aria-label={phrase("Your times")}>
      {bars.map(({ label, count }) => (
        <li key={label}>
          <span>{label}</span>
          <i style={{ "--share": count / most }} />
          <b>{count}</b>
        </li>
      ))}
    </ol>
  );
}

function PastDays() {
  const [[count, setCount], tries] = [useState(DAYS_A_PAGE), firstTries()];
  const days = Array.from({ length: count }, (_, index) => dayAfter(dayAt(), -1 - index));
  /** @param {FirstTry} first */
  const result = ({ code, isElsewhere, ms, isLate }) => {
    const how = code ? phrase("Carry on") : isElsewhere ? "…" : ms ? timeText(ms) : phrase("Not cleared");
    return isLate ? [how, phrase("late")].join(" · ") : how;
  };
  return (
    <Dialog title={phrase("Past days")}>
      <p class="muted">{phrase("A day that you play now is marked as late, and mends no streak.")}</p>
      <div class="past-days">
        {days.map((day) => (
          <Link key={day} kind={tries[day] ? "plain" : ""} href={wayInto(day)}>
            {dayText(day, { month: "short", day: "numeric" })}
            {tries[day] && <small>{result(tries[day])}</small>}
          </Link>
        ))}
      </div>
      <Button onClick={() => setCount(count + DAYS_A_PAGE)}>{phrase("Earlier")}</Button>
    </Dialog>
  );
}
