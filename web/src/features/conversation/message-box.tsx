import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Lock } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { LIMITS } from '@domain/limits';
import { Refusal } from '@domain/refusal';
import { describeFailure } from '@/lib/failure';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { PlainField } from '@/ui/form/plain-field';

/** The characters that are left are counted once they are this few. */
const NEARLY_FULL = 200;

const FIELD = {
  '& textarea': { minHeight: 76, maxHeight: '50svh' },
  '& ::placeholder': { color: 'text.secondary' },
};

interface Props {
  label: string;
  placeholder: string;
  /** Who will be able to read it. */
  audience?: string;
  isPrivate: boolean;
  sendLabel: string;
  takesFocus?: boolean;
  text: string;
  onChange: (text: string) => void;
  /** Why it cannot be sent, if that has come about since it was begun. */
  barred: string | null;
  /** If it throws, the text stays and the box says why. */
  onSend: () => Promise<void>;
  /** A control beside the button. */
  children?: ReactNode;
}

/** Where a message or a reply is typed. */
export function MessageBox(props: Props): ReactNode {
  const { label, placeholder, audience, text, barred, takesFocus, onChange, onSend } = props;
  const { t, say } = useLanguage();
  const hintId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const [failure, setFailure] = useState<{ text: string; attempt: number }>();
  const sending = useAction(
    () => onSend().then(() => setFailure(undefined)),
    (error) => {
      // With no answer, it may have arrived.
      const outcome = error instanceof Refusal ? 'failed' : 'unsure';
      const text = t(`conversation.write.${outcome}`, { cause: say(describeFailure(error)) });
      setFailure({ text, attempt: (failure?.attempt ?? 0) + 1 });
    },
  );

  // Not `autoFocus`: a menu that closes at the same time would take the focus back.
  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (text.trim() === '') input.current?.focus();
    else if (!barred) sending.run();
  }

  const left = LIMITS.groupMessage - text.length;
  const fault = barred
    ? t('conversation.write.kept', { cause: barred })
    : text !== '' && failure?.text;
  return (
    <Box
      component="form"
      onSubmit={submit}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1.25 }}
    >
      <PlainField sx={FIELD}>
        <textarea
          ref={input}
          rows={2}
          dir="auto"
          placeholder={placeholder}
          value={text}
          readOnly={sending.busy}
          aria-label={label}
          aria-describedby={hintId}
          aria-invalid={left < 0}
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
          }}
        />
      </PlainField>
      <Typography
        id={hintId}
        variant="caption"
        color="textSecondary"
        sx={{ ':empty': { display: 'none' } }}
      >
        {audience}
        {left <= NEARLY_FULL && (
          <Box component="b" sx={{ display: 'block', color: left < 0 ? 'error.main' : 'inherit' }}>
            {t(`conversation.write.${left < 0 ? 'over' : 'left'}`, { count: Math.abs(left) })}
          </Box>
        )}
      </Typography>
      {/* Keyed, so that the same failure is announced again. */}
      {fault && (
        <Alert key={failure?.attempt} severity={barred ? 'warning' : 'error'}>
          {fault}
        </Alert>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'end', gap: 1 }}>
        {props.children}
        <Button
          type="submit"
          variant="contained"
          startIcon={props.isPrivate && <Lock size={16} />}
          loading={sending.busy}
          disabled={barred !== null}
        >
          {props.sendLabel}
        </Button>
      </Box>
    </Box>
  );
}
