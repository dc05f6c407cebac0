-- A Quarto filter for lecture.ipynb. Quarto adds RequireJS and jQuery from a CDN to any document
-- that has an HTML output. The boards need neither, and a hall's network may be down.

local function without_cdn(raw)
  raw.text = raw.text
    :gsub('<script src="https://[^"]*/requirejs@[^>]*></script>', "")
    :gsub('<script src="https://[^"]*/jquery@[^>]*></script>', "")
    :gsub("<script[^>]*>define%('jquery'[^<]*</script>", "")
  return raw
end

return { { RawBlock = without_cdn } }
