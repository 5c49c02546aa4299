package photo_test

import (
	"bytes"
	"errors"
	"image/jpeg"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"spotter/backend/internal/adapters/photo"
	"spotter/backend/internal/proptest"
	"spotter/models"
)

func TestATimeWrittenInANameIsReadBack(t *testing.T) {
	data := blank(t, 1, 1)
	layouts := []string{
		"微信图片_20060102150405.jpg", "IMG_20060102_150405.jpg", "photo_2006-01-02_15-04-05.jpg",
		"WhatsApp Image 2006-01-02 at 15.04.05.jpeg", "Screenshot 2006-01-02 at 3.04.05 PM.png",
	}
	proptest.Check(t, func(t *rapid.T) {
		at := now.Add(-time.Duration(rapid.IntRange(0, 25*365*24*60*60).Draw(t, "age")) * time.Second)
		name := at.Format(rapid.SampledFrom(layouts).Draw(t, "layout"))
		got, err := photo.Prepare(name, data, now)
		if err != nil || got.Taken.At == nil || !got.Taken.At.Equal(at) {
			t.Fatalf("%s: got %+v, %v", name, got.Taken, err)
		}
	})
}

func TestNoNameGivesAnImpossibleDate(t *testing.T) {
	data := blank(t, 1, 1)
	names := rapid.OneOf(rapid.String(),
		rapid.StringMatching(`(IMG_|PXL_|mmexport|图)?(19|20)[0-3]\d-?[01]\d-?[0-3]\d[_ ]?\d{0,9}( PM)?\.jpg`))
	proptest.Check(t, func(t *rapid.T) {
		got, err := photo.Prepare(names.Draw(t, "name"), data, now)
		day := got.Taken.Date
		if err != nil || (got.Taken != photo.Taken{} && (!day.Valid() || day < "2000" || day > models.DateOf(now))) {
			t.Fatalf("got %+v, %v", got.Taken, err)
		}
	})
}

func TestDamagedBytesGiveAPhotoOrARefusal(t *testing.T) {
	for _, name := range append([]string{"clear.png", "clear.webp", "lossless.webp"}, sideways...) {
		t.Run(name, func(t *testing.T) {
			sound := fixture(t, name)
			proptest.Check(t, func(t *rapid.T) {
				data := slices.Clone(sound)
				place := rapid.IntRange(0, len(data)-1)
				for range rapid.IntRange(1, 4).Draw(t, "changes") {
					data[place.Draw(t, "place")] = rapid.Byte().Draw(t, "byte")
				}
				if rapid.Bool().Draw(t, "cut") {
					data = data[:place.Draw(t, "length")]
				}
				got, err := photo.Prepare(name, data, now)
				if errors.As(err, new(*models.Error)) {
					return
				}
				size, decodeErr := jpeg.DecodeConfig(bytes.NewReader(got.JPEG))
				if err != nil || decodeErr != nil || max(size.Width, size.Height) > 1280 {
					t.Fatalf("got %+v, %v, %v", size, err, decodeErr)
				}
			})
		})
	}
}
