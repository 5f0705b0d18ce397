import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import { useMemo, useState, type ReactNode, type SyntheticEvent } from 'react';
import { FormProvider, type FieldValues, type Path, type UseFormReturn } from 'react-hook-form';
import { issueMessage } from '@domain/input/issue-message';
import { Refusal } from '@domain/refusal';
import { describeFailure } from '@/lib/failure';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { HoldContext } from './hold-submit';

interface Props<Typed extends FieldValues, Parsed> {
  form: UseFormReturn<Typed, unknown, Parsed>;
  /** If it throws, what was typed stays, and the form says why. */
  onSubmit: (values: Parsed) => Promise<void>;
  /** Also told of that failure. */
  onFailure?: (error: unknown) => void;
  /** The buttons, which stand below the reason for a failure. */
  actions: ReactNode;
  /** Leaves the checking of input types to the browser, for a form without a schema. */
  browserValidation?: boolean;
  children: ReactNode;
}

export function Form<Typed extends FieldValues, Parsed>(props: Props<Typed, Parsed>): ReactNode {
  const { say } = useLanguage();
  const { form, onSubmit, onFailure, actions, browserValidation = false, children } = props;
  // Not the form's root error, which goes as a submit starts: the buttons would move under the pointer.
  const [failure, setFailure] = useState<{ message: string; attempt: number }>();
  const clearFailure = (): void => setFailure(undefined);
  const [reason, setReason] = useState<string | null>(null);
  const hold = useMemo(() => ({ reason, setReason }), [reason]);

  function explain(error: unknown): void {
    const faults = Object.entries((error instanceof Refusal && error.fields) || {});
    const shown = faults.filter(([name]) => form.getValues(name as Path<Typed>) !== undefined);
    for (const [name, fault] of shown) {
      form.setError(name as Path<Typed>, { message: issueMessage(fault) }, { shouldFocus: true });
    }
    if (shown.length > 0) clearFailure();
    else
      setFailure((last) => ({
        message: say(describeFailure(error)),
        attempt: (last?.attempt ?? 0) + 1,
      }));
    onFailure?.(error);
  }

  const submit = useAction(
    form.handleSubmit(
      (values) => onSubmit(values).then(clearFailure),
      clearFailure,
    ) as () => Promise<void>,
    explain,
  );

  function handleSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    if (reason === null) submit.run();
  }

  return (
    <FormProvider {...form}>
      <Stack component="form" spacing={2.5} noValidate={!browserValidation} onSubmit={handleSubmit}>
        <HoldContext value={hold}>
          {children}
          {/* Keyed, so that the same failure is announced again. */}
          {failure && (
            <Alert key={failure.attempt} severity="error">
              {failure.message}
            </Alert>
          )}
          {reason && (
            <Alert severity="info" role="status">
              {reason}
            </Alert>
          )}
          {actions}
        </HoldContext>
      </Stack>
    </FormProvider>
  );
}
