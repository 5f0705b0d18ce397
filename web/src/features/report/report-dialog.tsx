import { zodResolver } from '@hookform/resolvers/zod';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useId, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { reportInput } from '@domain/people/contact-input';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { useReport } from './api/report';
import { reportChoices, type Reported } from './report-choices';

interface Props {
  reported: Reported;
  onClose: () => void;
}

export function ReportDialog({ reported, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const labelId = useId();
  const post = useReport();
  const form = useForm({ resolver: zodResolver(reportInput), defaultValues: { reason: '' } });
  // What was seen is what is reported, even if its picture is changed meanwhile.
  const [choices] = useState(() => reportChoices(reported, location.origin));
  const [chosen, setChosen] = useState(choices[0]);

  async function report(body: { reason: string }): Promise<void> {
    await post(chosen.target, body);
    toast.success(t('reportForm.sent'));
  }

  return (
    <FormDialog
      title={t(reported.kind === 'message' ? 'reportForm.message' : `report.${reported.kind}`)}
      text={t(`reportForm.text.${chosen.target.kind}`)}
      submitLabel={t('reportForm.submit')}
      form={form}
      onSubmit={report}
      onClose={onClose}
    >
      {choices.length > 1 && (
        <FormControl>
          <FormLabel id={labelId}>{t('reportForm.about')}</FormLabel>
          <RadioGroup aria-labelledby={labelId} value={chosen.part}>
            {choices.map((choice) => (
              <FormControlLabel
                key={choice.part}
                value={choice.part}
                label={t(`reportForm.parts.${choice.part}`)}
                control={<Radio onChange={() => setChosen(choice)} />}
              />
            ))}
          </RadioGroup>
        </FormControl>
      )}
      <TextInput name="reason" label={t('reportForm.reason')} multiline rows={4} />
    </FormDialog>
  );
}
