import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { PasswordInput } from '@/ui/form/password-input';
import { GENERATOR_RULES, PASSWORD_LENGTH, PASSWORD_RULES } from './password-rules';

const NEW_PASSWORD = { autoComplete: 'new-password', rules: GENERATOR_RULES } as const;

const CHECKLIST = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(180px, 1fr))',
  gap: 0.75,
  mt: 1.5,
  mb: 0,
  px: 0.5,
};

function Requirement({ met, children }: { met: boolean; children: string }): ReactNode {
  const { t } = useLanguage();
  const Icon = met ? CircleCheck : Circle;
  return (
    <Typography
      component="li"
      variant="body2"
      color={met ? 'success' : 'textSecondary'}
      sx={{ display: 'flex', alignItems: 'center', gap: 0.75 }}
    >
      <Icon
        size={16}
        role="img"
        aria-label={met ? t('auth.newPassword.met') : t('auth.newPassword.unmet')}
      />
      {children}
    </Typography>
  );
}

/** A password with its live checklist, and its confirmation. */
export function NewPasswordFields({ label }: { label: string }): ReactNode {
  const { t } = useLanguage();
  const password = useWatch<{ password: string }, 'password'>({ name: 'password' });
  return (
    <>
      <div>
        <PasswordInput name="password" label={label} {...NEW_PASSWORD} />
        <Box component="ul" aria-label={t('auth.newPassword.checklist')} sx={CHECKLIST}>
          {PASSWORD_RULES.map(({ name, pattern }) => (
            <Requirement key={name} met={pattern.test(password)}>
              {t(`auth.newPassword.rules.${name}`, PASSWORD_LENGTH)}
            </Requirement>
          ))}
        </Box>
      </div>
      <PasswordInput
        name="confirmPassword"
        label={t('auth.newPassword.confirm')}
        {...NEW_PASSWORD}
      />
    </>
  );
}
