import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormLabel from '@mui/material/FormLabel';
import Typography from '@mui/material/Typography';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { CATEGORIES, findCategory, type Category } from '@domain/groups/categories';
import { COVERS_PER_CATEGORY, findCover, type SiteCover } from '@domain/groups/covers';
import type { Group } from '@domain/groups/group';
import { PicturePicker } from '@/entities/picture/picture-picker';
import { usePictureField } from '@/entities/picture/use-picture-field';
import { isWebAddress } from '@/lib/web-address';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';
import { AllCoversDialog } from './all-covers-dialog';
import { CoverChoices } from './cover-choices';
import { coverAfter, coversOf } from './draft-cover';
import { DraftCoverArt } from './draft-cover-art';
import type { GroupDraft } from './group-draft';

const SAMPLER = CATEGORIES.slice(0, COVERS_PER_CATEGORY).map((category, at) => ({
  category,
  variant: at + 1,
}));

/** The category's covers. One that was chosen from elsewhere stands in for its like. */
function offered(category: Category | null, chosen: SiteCover | null): SiteCover[] {
  const covers = category ? coversOf(category) : SAMPLER;
  return covers.map((cover) => (cover.variant === chosen?.variant ? chosen : cover));
}

/** A photo, uploaded or by its address, or else one of the site's covers. */
export function CoverFields({ group }: { group: Group | undefined }): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const { address, setAddress } = usePictureField('imageUrl');
  const { value, onChange } = useController<GroupDraft, 'cover'>({ name: 'cover' }).field;
  const typedCategory = useWatch<GroupDraft, 'category'>({ name: 'category' });
  const category = findCategory(typedCategory) ?? null;
  const [showsAll, setShowsAll] = useState(false);

  const exists = group !== undefined;
  const lastCategory = useRef(typedCategory);
  useEffect(() => {
    if (lastCategory.current === typedCategory) return;
    // An automatic cover follows by itself.
    if (value || !exists) onChange(coverAfter(value, lastCategory.current, typedCategory));
    lastCategory.current = typedCategory;
  }, [typedCategory, value, exists, onChange]);

  return (
    <>
      <Box component="fieldset" sx={{ minWidth: 0, p: 0, border: 0 }}>
        <FormLabel component="legend" sx={{ mb: 0.75 }}>
          {t('organise.form.cover')}
        </FormLabel>
        <PicturePicker kind="cover" hasPicture={address !== ''} onChange={setAddress}>
          <DraftCoverArt group={group} />
        </PicturePicker>
        {!isWebAddress(address.trim()) && (
          <>
            <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
              <Typography id={id} variant="body2" color="textSecondary">
                {t('picture.covers.choose')}
              </Typography>
              <Button size="small" onClick={() => setShowsAll(true)} sx={{ my: 0.25, mr: -1 }}>
                {t('picture.covers.all')}
              </Button>
            </Box>
            <div role="radiogroup" aria-labelledby={id}>
              <CoverChoices
                name={id}
                covers={offered(category, findCover(value))}
                value={value}
                onChange={onChange}
              />
            </div>
          </>
        )}
      </Box>
      <TextInput
        name="imageUrl"
        label={t('organise.form.imageUrl')}
        hint={t('organise.form.imageHint')}
        inputMode="url"
        optional
      />
      {showsAll && (
        <AllCoversDialog
          category={category}
          value={value}
          onChange={onChange}
          onClose={() => setShowsAll(false)}
        />
      )}
    </>
  );
}
