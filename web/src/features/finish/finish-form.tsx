import { zodResolver } from '@hookform/resolvers/zod';
import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'react-router';
import * as z from 'zod';
import { opensAt } from '@domain/groups/admission';
import { required, singleLine } from '@domain/input/typed-input';
import { phrase } from '@domain/language/phrase';
import { LIMITS } from '@domain/limits';
import { QuestionFields } from '@/entities/booking/question-fields';
import { outdatedAnswers, withWording } from '@/entities/booking/typed-answers';
import { useAnswerForm } from '@/entities/booking/use-answer-form';
import { errorCode } from '@/lib/failure';
import { useMember, type Member } from '@/lib/member';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { AddresseeNote } from './addressee-note';
import type { Addressee, MailLink } from './api/get-link';
import type { FinishBody } from './api/use-finish-link';
import { LinkCard } from './link-card';
import { isObstacle, mayEndInLine, offerOf, onlyJoins, type Offer } from './link-offer';
import { useLinkQuestions } from './use-link-questions';

const withName = z.object({ name: required(singleLine, phrase('profile.name'), LIMITS.name) });
const withoutName = z.object({ name: z.string() });

/** The moment that an offer's text names, if it names one. */
function momentOf(offer: Offer, { group }: MailLink): Date | null {
  if (offer === 'draw' && group?.drawAt) return new Date(group.drawAt);
  return offer === 'notOpen' && group
    ? opensAt({ ...group, startsAt: new Date(group.startsAt) })
    : null;
}

interface Props {
  token: string;
  link: MailLink;
  person: Addressee;
  /** Who was signed in when the link was read. */
  viewer: Member | null;
  onPress: (body: FinishBody) => Promise<void>;
}

/** Waits for a press, because mail scanners open every link. */
export function FinishForm({ token, link, person, viewer, onPress }: Props): ReactNode {
  const { t, format } = useLanguage();
  const offer = offerOf(link, useNow());
  const timeZone = link.group?.timeZone ?? 'UTC';
  const staysOut = onlyJoins(link);
  const asksName = !person.name && !staysOut;
  const form = useForm({
    resolver: zodResolver(asksName ? withName : withoutName),
    defaultValues: { name: (asksName && person.suggestedName) || '' },
  });

  const { questions, mustBeCurrent } = useLinkQuestions(token, link);
  const [mailed] = useState(() => withWording(questions, person.answers));
  const { fields, check } = useAnswerForm(questions, mailed);
  const books = link.purpose === 'book' && !isObstacle(offer);

  async function submit({ name }: { name: string }): Promise<void> {
    const answers = books ? check() : undefined;
    if (answers === null) return;
    if (books && questions.length > 0) await mustBeCurrent();
    try {
      await onPress({ name: name || undefined, waitlist: mayEndInLine(offer), answers });
    } catch (error) {
      if (errorCode(error) === 'invalid-input') await mustBeCurrent();
      throw error;
    }
  }

  // After a press that failed part-way, they may have switched already.
  const stillViewer = useMember()?.uid === viewer?.uid;
  const other = stillViewer && !person.isCaller ? viewer : null;
  const label = t(isObstacle(offer) ? 'auth.signIn.submit' : `finish.offers.${offer}.action`);
  const moment = momentOf(offer, link);
  const intro =
    offer === 'held'
      ? t('finish.offers.held.text', {
          places: 1 + link.guests,
          time: format.time(new Date(link.heldUntil ?? 0), timeZone),
          zone: format.zone(timeZone),
        })
      : offer === 'accept'
        ? t(`clubPage.invitation.text.${link.invitedAs ?? 'member'}`)
        : t(`finish.offers.${offer}.text`, {
            moment: moment ? format.moment(moment, timeZone) : '',
          });

  const signInInstead = link.purpose === 'sign-in' && !other;
  const actions = (
    <>
      <SubmitButton>
        {other && !staysOut ? t('finish.other.action', { action: label }) : label}
      </SubmitButton>
      {!person.isCaller && (
        <Button
          component={Link}
          sx={{ textAlign: 'center' }}
          to={signInInstead ? paths.signIn : link.next}
          state={signInInstead ? ({ from: link.next } satisfies Origin) : undefined}
        >
          {other && !staysOut
            ? t('finish.other.stay')
            : t(
                isObstacle(offer) ? `finish.next.${link.purpose}` : `finish.notYou.${link.purpose}`,
              )}
        </Button>
      )}
    </>
  );

  return (
    <LinkCard link={link} title={t(`finish.offers.${offer}.title`)} intro={intro}>
      <Form form={form} actions={actions} onSubmit={submit}>
        <AddresseeNote
          person={person}
          onlyJoins={staysOut}
          guests={person.status ? 0 : link.guests}
        />
        {books && link.group?.price && (
          <Typography sx={{ overflowWrap: 'anywhere' }}>
            {t('finish.price', { price: link.group.price })}
          </Typography>
        )}
        {books && link.group?.showGoing && (
          <Typography variant="body2" color="textSecondary">
            {t('finish.shown')}
          </Typography>
        )}
        {link.moved && link.group && (
          <Alert severity="warning">
            {t('finish.moved', { moment: format.moment(new Date(link.group.startsAt), timeZone) })}
          </Alert>
        )}
        {link.fewerGuests && !isObstacle(offer) && (
          <Alert severity="warning">{t('finish.fewerGuests', { guests: link.guests })}</Alert>
        )}
        {other && (
          <Alert severity="warning">
            {t(staysOut ? 'finish.invitation.otherAccount' : 'finish.other.text', {
              who: other.displayName ?? other.email ?? '',
            })}
          </Alert>
        )}
        {asksName && (
          <TextInput
            name="name"
            label={t('profile.name')}
            hint={t('finish.nameHint')}
            autoComplete="name"
          />
        )}
        {books && (
          <QuestionFields {...fields} outdated={outdatedAnswers(questions, fields.answers)} />
        )}
      </Form>
    </LinkCard>
  );
}
