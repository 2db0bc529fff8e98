uisfx_add_module(codec PUBLIC uisfx::platform USES Codecs Fmt)
